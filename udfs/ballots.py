"""From votes packed in bits to a matrix."""

from typing import Any, NamedTuple

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from udfs.arrays import Mask, Signs, Vector

ABSTAIN = 2
"""The sign of an abstention that counts midway between a yea and a nay."""


class Ballots(NamedTuple):
    ids: NDArray[np.int64]
    """Ascending."""
    signs: Signs
    """Column k is roll call k + 1. Roll calls with no vote, as at the end, are all 0."""
    is_contested: Mask

    def contested(self, members: ArrayLike | None = None) -> Signs:
        """Return the signs on contested roll calls, of everyone or of some ids, by ascending id."""
        signs = self.signs if members is None else self.signs[np.isin(self.ids, members)]
        # Indexing by a mask would return the array in Fortran order, and `compress` keeps C order.
        return signs.compress(self.is_contested, axis=1)


def unpack(ballots: pd.DataFrame) -> Ballots:
    """Unpack one chamber's rows of `icpsr` and the bit sets `voted`, `yeas` and `contested`.

    Where abstentions count midway there is also `abstained`.
    """
    ids = ballots["icpsr"].to_numpy(np.int64)
    order = ids.argsort()

    def bits(name: str) -> Signs:
        packed = np.frombuffer(b"".join(ballots[name].to_numpy()[order]), np.uint8)
        return np.unpackbits(packed.reshape(max(len(ids), 1), -1), axis=1).view(np.int8)

    voted = bits("voted")
    signs = 2 * bits("yeas") - voted
    if "abstained" in ballots:
        signs[(voted & bits("abstained")) > 0] = ABSTAIN
    return Ballots(ids[order], signs, bits("contested").max(axis=0, initial=0) > 0)


def party_codes(voters: pd.DataFrame, ids: ArrayLike) -> Vector:
    """Return the `party_code` of each id among the `voters`, or NaN for one who has none."""
    codes = voters["party_code"].to_numpy(np.float64, na_value=np.nan)
    return codes[pd.Index(voters["icpsr"]).get_indexer(ids)]


def has_abstentions(signs: Signs) -> bool:
    return bool(signs.max(initial=0) == ABSTAIN)


def sides_taken(signs: Signs) -> Signs:
    """Keep only the yeas and nays."""
    return signs * (signs != ABSTAIN)


def halves(signs: Signs) -> Signs:
    """If anyone abstained, make each roll call two, on which an abstainer votes yea and nay.

    Plain agreement on these is the mean of 1 - |a - b| / 2 with abstention midway.

    >>> halves(np.array([[1], [ABSTAIN], [-1], [0]], np.int8)).tolist()
    [[1, 1], [1, -1], [-1, -1], [0, 0]]
    """
    if not has_abstentions(signs):
        return signs
    both = [np.where(signs == ABSTAIN, np.int8(side), signs) for side in (1, -1)]
    return np.stack(both, axis=2).reshape(len(signs), -1)


def for_halves(values: NDArray[Any], signs: Signs) -> NDArray[Any]:
    """Repeat values that have a column per roll call, so that they match `halves(signs)`."""
    return values.repeat(2, axis=-1) if has_abstentions(signs) else values
