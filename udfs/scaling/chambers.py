"""Ideal points as the rows that a model stores and that SQL reads."""

from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from udfs.arrays import Labels, Signs, Vector
from udfs.ballots import unpack
from udfs.nesting import nested
from udfs.scaling.ideal_points import IdealPoints, ideal_points, linked_ideal_points
from udfs.scaling.pivots import pivot_probabilities, with_stand_ins
from udfs.scaling.scalable import UNSCALED, UnscalableError, two_way_choices
from udfs.scaling.spatial_voting import Cells
from udfs.scaling.summaries import common_table, dimension_shares, member_columns, rollcall_columns

SHARES = {"1/2": 1 / 2, "3/5": 3 / 5, "2/3": 2 / 3}
PARTIAL = "Only part of the chamber is loaded."
KEYS = ["congress", "chamber"]


def scale_history(
    ballots: pd.DataFrame, seats: pd.DataFrame, step: float, seed: int
) -> pd.DataFrame:
    """Return a row per chamber, with its fit and its lists of `members`, `rollcalls` and so on.

    `seats` has a row per chamber and `icpsr`, with the columns that `linked_ideal_points` needs,
    the `term_index`, `is_delegate`, the `first_rollnumber` and `last_rollnumber`, and whether the
    chamber `is_partial`. The result depends neither on the order of the rows nor on the ids.
    """
    seats = seats.sort_values(["term_index", "chamber", "person", "arrival"], ignore_index=True)
    ballots_of = ballots.groupby(KEYS).indices
    seatings = [own for key, own in seats.groupby(KEYS, sort=False) if key in ballots_of]
    if not seatings:
        return pd.DataFrame()
    voters, votes, choices = [], [], {}
    for number, seating in enumerate(seatings):
        ids, signs, is_contested = unpack(ballots.take(ballots_of[tuple(seating[KEYS].iloc[0])]))
        voters.append(seating[seating["icpsr"].isin(ids)].assign(chamber=number))
        votes.append(signs[ids.searchsorted(voters[-1]["icpsr"])] * is_contested)
        if not seating["is_partial"].any():
            choices[number] = two_way_choices(votes[-1])
    history = linked_ideal_points(choices, pd.concat(voters), step, seed=seed)
    common = common_table(history)
    frames = dict(
        zip(history.chambers, zip(history.origins, history.units, strict=True), strict=True)
    )

    rows = []
    for number, seating in enumerate(seatings):
        row, ids = seating[KEYS].iloc[0].to_dict(), voters[number]["icpsr"].to_numpy()
        if (points := history.chambers.get(number)) is None:
            rows.append(
                pd.DataFrame([row | {"skip_reason": history.refusals.get(number, PARTIAL)}])
            )
            continue
        signs = _first_choices(choices[number], votes[number])
        scaled = history.members.loc[voters[number].index[points.is_scaled]]
        origins, units = frames[number]
        row |= {"scale_id": scaled["scale"].iloc[0] + 1, "direction": scaled["direction"].iloc[0]}
        row |= {"origin": origins[0], "unit": units[0], "unscaled_reason": UNSCALED}
        row["first_dimension_share"], row["second_dimension_share"] = dimension_shares(
            choices[number], points
        )
        members = {"icpsr": ids[points.is_scaled], "first_axis": scaled["first_axis"]}
        members |= member_columns(signs, points)
        lines = {
            "rollnumber": np.flatnonzero(points.is_used) + 1,
            **rollcall_columns(signs, points),
        }
        tables = {
            "members": _table(members | dict(common.loc[scaled.index].items())),
            "rollcalls": _table(lines).filter(lines["scaled_votes"] > 0),
            "pivots": _pivots(points.draws, members["icpsr"], seating, seed),
            "frame_draws": _table({"origin": origins[1:], "unit": units[1:]}),
            "member_draws": _member_draws(members["icpsr"], points),
        }
        rows.append(pd.DataFrame(row | {name: nested(table) for name, table in tables.items()}))
    return pd.concat(rows, ignore_index=True)


def scale_slice(
    ids: Labels, signs: Signs, leanings: Vector, robust: bool, seed: int
) -> pd.DataFrame:
    """Return a row for each member, with their estimates or a `skip_reason`."""
    choices, members = two_way_choices(signs), pd.DataFrame({"icpsr": ids})
    try:
        points = ideal_points(choices, leanings, robust, seed)
    except UnscalableError as error:
        return members.assign(skip_reason=str(error))
    columns = member_columns(_first_choices(choices, signs), points)
    members = members.join(pd.DataFrame(columns, np.flatnonzero(points.is_scaled)))
    return members.assign(skip_reason=pd.Series(UNSCALED, members.index).mask(points.is_scaled))


def _first_choices(choices: Signs, signs: Signs) -> Signs:
    """Blank all but the first choice of each roll call, on which votes and errors are counted.

    Where abstentions count, `two_way_choices` has added a second choice, which is fitted too.
    """
    return choices * (np.arange(choices.shape[1]) < signs.shape[1])


def _table(columns: dict[Any, Any]) -> pa.Table:
    """Make an Arrow table in which NaN is null."""
    return pa.table({name: pa.array(values, from_pandas=True) for name, values in columns.items()})


def _member_draws(ids: Labels, points: IdealPoints) -> pa.Table:
    """Keep each draw's distance from the score in thousandths, which pack into about ten bits."""
    errors = np.rint((points.draws - points.scores[:, None].astype(np.float32)) * 1000)
    flat = errors.clip(-(2**15), 2**15 - 1).astype(np.int16).ravel()
    starts = np.arange(len(ids) + 1) * errors.shape[1]
    return pa.table({"icpsr": ids, "thousandths": pa.ListArray.from_arrays(starts, flat)})


def _pivots(draws: Cells, scaled: Labels, seats: pd.DataFrame, seed: int) -> pa.Table:
    """Return each member's chances of being a pivot.

    `scaled` has the id of each row of `draws`. Both are in the order of the `seats`.
    """
    has_vote = ~seats["is_delegate"].to_numpy(bool)
    ids, parties, first, last = (
        seats[name].to_numpy()[has_vote]
        for name in ("icpsr", "party", "first_rollnumber", "last_rollnumber")
    )
    draws = with_stand_ins(
        draws[np.isin(scaled, ids)].T, np.isin(ids, scaled), pd.factorize(parties)[0], seed
    )
    tenures = np.column_stack([first, last]).astype(np.int64)
    left, right = pivot_probabilities(draws, tenures, np.array(list(SHARES.values())))
    shares, members = np.nonzero(left + right)
    return pa.table(
        {
            "share": np.array(list(SHARES))[shares],
            "icpsr": ids[members],
            "from_left": left[shares, members],
            "from_right": right[shares, members],
        }
    )
