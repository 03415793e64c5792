"""Ideal points as the rows that a model stores and that SQL reads."""

from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from udfs.arrays import Labels, Signs, Vector
from udfs.ballots import unpack
from udfs.nesting import nested
from udfs.scaling.ideal_points import IdealPoints, ideal_points, member_table, rollcall_table
from udfs.scaling.pivots import pivot_probabilities, with_stand_ins
from udfs.scaling.scalable import UNSCALED, UnscalableError, two_way_choices

SHARES = {"1/2": 1 / 2, "3/5": 3 / 5, "2/3": 2 / 3}
MEMBER_FIELDS = {
    "icpsr": pa.int32(),
    **dict.fromkeys(["score", "score_low", "score_high", "standard_error"], pa.float64()),
    **dict.fromkeys(["rank", "rank_low", "rank_high"], pa.int32()),
    "off_axis_rate": pa.float64(),
    **dict.fromkeys(["scaled_votes", "classification_errors"], pa.int32()),
    "skip_reason": pa.string(),
}


def scale_chamber(
    ballots: pd.DataFrame, seats: pd.DataFrame, settings: pd.DataFrame
) -> pd.DataFrame:
    """Return one row, with a chamber's lists of `members`, `rollcalls` and `pivots`.

    `seats` has a row per member: `icpsr`, `party_code`, `is_left`, `is_delegate`, their
    `first_rollnumber` and `last_rollnumber`, and whether the chamber `is_partial`.
    """
    ids, signs, is_contested = unpack(ballots)
    signs, seats = signs * is_contested, seats.sort_values("icpsr")
    is_left = seats["is_left"].to_numpy(float, na_value=np.nan)
    leanings, seed = -is_left[seats["icpsr"].searchsorted(ids)], settings["seed"].item()
    try:
        if seats["is_partial"].any():
            raise UnscalableError("Only part of the chamber is loaded.")
        signs, points = _scale(signs, leanings, True, seed)
    except UnscalableError as error:
        members = _members(pd.DataFrame(), ids, str(error))
        return pd.DataFrame({"members": nested(members), "skip_reason": str(error)})
    lines = rollcall_table(signs, points)
    rollcalls = {"rollnumber": lines.index.to_numpy() + 1}
    rollcalls |= {name: lines[name].to_numpy() for name in lines}
    tables = {
        "members": _members(member_table(signs, points), ids, UNSCALED),
        "rollcalls": pa.table(rollcalls).filter(rollcalls["scaled_votes"] > 0),
        "pivots": _pivots(points, ids[points.is_scaled], seats, seed),
    }
    return pd.DataFrame({name: nested(table) for name, table in tables.items()})


def scale_slice(
    ids: Labels, signs: Signs, leanings: Vector, robust: bool, seed: int
) -> list[dict[str, Any]]:
    """Return a record for each member, with their estimates or a `skip_reason`."""
    try:
        signs, points = _scale(signs, leanings, robust, seed)
    except UnscalableError as error:
        return _members(pd.DataFrame(), ids, str(error)).to_pylist()
    return _members(member_table(signs, points), ids, UNSCALED).to_pylist()


def _scale(signs: Signs, leanings: Vector, robust: bool, seed: int) -> tuple[Signs, IdealPoints]:
    """Fit every choice. Votes and errors are then counted on each roll call's first."""
    choices = two_way_choices(signs)
    points = ideal_points(choices, leanings, robust, seed)
    return choices * (np.arange(choices.shape[1]) < signs.shape[1]), points


def _members(scaled: pd.DataFrame, ids: Labels, reason: str) -> pa.Table:
    """Add the ids, and rows with the reason for those who were not scaled."""
    figures = np.full((scaled.shape[1], len(ids)), np.nan)
    figures[:, scaled.index] = scaled.to_numpy(float).T
    reasons = np.full(len(ids), reason, object)
    reasons[scaled.index] = None
    columns = {"icpsr": ids, "skip_reason": reasons, **dict(zip(scaled, figures, strict=True))}
    return pa.table(
        {
            name: pa.array(columns.get(name, [None] * len(ids)), kind, from_pandas=True)
            for name, kind in MEMBER_FIELDS.items()
        }
    )


def _pivots(points: IdealPoints, scaled: Labels, seats: pd.DataFrame, seed: int) -> pa.Table:
    has_vote = ~seats["is_delegate"].to_numpy(bool)
    ids, parties, first, last = (
        seats[name].to_numpy()[has_vote]
        for name in ("icpsr", "party_code", "first_rollnumber", "last_rollnumber")
    )
    draws = points.draws.compress(np.isin(scaled, ids), axis=1)
    draws = with_stand_ins(draws, np.isin(ids, scaled), pd.factorize(parties)[0], seed)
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
