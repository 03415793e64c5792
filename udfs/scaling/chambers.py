"""Ideal points as the rows that a model stores and that SQL reads."""

from typing import Any, TypeAlias

import numpy as np
import pandas as pd

from udfs.arrays import Labels, Signs, Vector
from udfs.ballots import unpack
from udfs.scaling.ideal_points import IdealPoints, ideal_points, member_table, rollcall_table
from udfs.scaling.pivots import pivot_probabilities, with_stand_ins
from udfs.scaling.scalable import UNSCALED, UnscalableError, two_way_choices
from udfs.scaling.sql import MEMBER_FIELDS

Records: TypeAlias = list[dict[Any, Any]]

SHARES = {"1/2": 1 / 2, "3/5": 3 / 5, "2/3": 2 / 3}


def scale_chamber(
    ballots: pd.DataFrame, seats: pd.DataFrame, settings: pd.DataFrame
) -> pd.DataFrame:
    """Return one row, with a chamber's lists of `members`, `rollcalls` and `pivots`.

    `seats` has a row per member: `icpsr`, `party_code`, `is_left`, `is_delegate`, their
    `first_rollnumber` and `last_rollnumber`, and whether the chamber `is_partial`.
    """
    ids, signs, is_contested = unpack(ballots)
    signs, seats = signs * is_contested, seats.set_index("icpsr").sort_index()
    leanings, seed = (
        -seats["is_left"][ids].to_numpy(float, na_value=np.nan),
        settings["seed"].item(),
    )
    try:
        if seats["is_partial"].any():
            raise UnscalableError("Only part of the chamber is loaded.")
        signs, points = _scale(signs, leanings, True, seed)
    except UnscalableError as error:
        members = _records(pd.DataFrame(), ids, str(error))
        return pd.DataFrame([{"members": members, "skip_reason": str(error)}])
    rollcalls = rollcall_table(signs, points).query("scaled_votes > 0")
    row = {
        "members": _records(member_table(signs, points), ids, UNSCALED),
        "rollcalls": rollcalls.assign(rollnumber=rollcalls.index + 1).to_dict("records"),
        "pivots": _pivots(points, ids[points.is_scaled], seats[~seats["is_delegate"]], seed),
    }
    return pd.DataFrame([row])


def scale_slice(ids: Labels, signs: Signs, leanings: Vector, robust: bool, seed: int) -> Records:
    """Return a record for each member, with their estimates or a `skip_reason`."""
    try:
        signs, points = _scale(signs, leanings, robust, seed)
    except UnscalableError as error:
        return _records(pd.DataFrame(), ids, str(error))
    return _records(member_table(signs, points), ids, UNSCALED)


def _scale(signs: Signs, leanings: Vector, robust: bool, seed: int) -> tuple[Signs, IdealPoints]:
    """Fit every choice. Votes and errors are then counted on each roll call's first."""
    choices = two_way_choices(signs)
    points = ideal_points(choices, leanings, robust, seed)
    return choices * (np.arange(choices.shape[1]) < signs.shape[1]), points


def _records(scaled: pd.DataFrame, ids: Labels, reason: str) -> Records:
    found = scaled.replace(np.nan, None).to_dict("index")
    return [
        dict.fromkeys(MEMBER_FIELDS) | {"icpsr": icpsr} | found.get(row, {"skip_reason": reason})
        for row, icpsr in enumerate(ids.tolist())
    ]


def _pivots(points: IdealPoints, scaled: Labels, seats: pd.DataFrame, seed: int) -> Records:
    draws = with_stand_ins(
        points.draws[:, np.isin(scaled, seats.index)],
        seats.index.isin(scaled),
        pd.factorize(seats["party_code"])[0],
        seed,
    )
    tenures = seats[["first_rollnumber", "last_rollnumber"]].to_numpy(np.int64)
    left, right = pivot_probabilities(draws, tenures, np.array(list(SHARES.values())))
    return [
        {
            "share": share,
            "icpsr": int(seats.index[member]),
            "from_left": left[row, member],
            "from_right": right[row, member],
        }
        for row, share in enumerate(SHARES)
        for member in np.flatnonzero(left[row] + right[row])
    ]
