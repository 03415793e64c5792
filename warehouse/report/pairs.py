"""How often each two people of a chamber agree, for the heatmap and for each one's colleagues."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

COLLEAGUES = 5
MIN_SHARED_VOTES = 10


@dataclass(frozen=True)
class Pairs:
    """Square matrices over the people in the network. Agreement is NaN with no shared vote."""

    agreement: np.ndarray
    shared_votes: np.ndarray
    is_regular: np.ndarray

    @classmethod
    def among(cls, people: pd.Series, rows: pd.DataFrame) -> "Pairs":
        one, other = map(pd.Index(people).get_indexer, (rows.person_id_a, rows.person_id_b))
        # Someone outside the network has the index -1, which is the spare row or column.
        agreement, shared = np.full((2, len(people) + 1, len(people) + 1), np.nan)
        agreement[one, other] = agreement[other, one] = rows.agreement
        shared[one, other] = shared[other, one] = rows.shared_votes
        is_regular = np.zeros(len(people) + 1, bool)
        is_regular[one], is_regular[other] = rows.is_regular_a, rows.is_regular_b
        return cls(agreement[:-1, :-1], shared[:-1, :-1], is_regular[:-1])

    def colleagues(self, votes_cast: np.ndarray, sign: int) -> dict[str, list[Any]]:
        """Give each person those who agree most with them, or least if `sign` is -1.

        A colleague must be a regular voter who shared a quarter of the person's contested votes.
        `level` counts the further colleagues who are exactly level with the last one named.
        """
        needed = np.maximum(votes_cast / 4, MIN_SHARED_VOTES)
        is_fair = self.is_regular & (self.shared_votes >= needed[:, None])
        keys = np.where(is_fair, -sign * self.agreement, np.inf)
        orders = np.lexsort((-self.shared_votes, keys))
        # In a small chamber, each list takes half.
        lengths = np.minimum(is_fair.sum(axis=1) // 2, COLLEAGUES)
        seats = [order[:length].tolist() for order, length in zip(orders, lengths, strict=True)]
        level = [
            int((row <= row[own[-1]]).sum()) - len(own) if own else 0
            for row, own in zip(keys, seats, strict=True)
        ]
        shared = [row[own].astype(int) for row, own in zip(self.shared_votes, seats, strict=True)]
        return {"seats": seats, "shared": [own.tolist() for own in shared], "level": level}


def levels(agreement: np.ndarray) -> np.ndarray:
    """Give each pair one byte: 0 for no shared vote, or else its whole percentage plus one.

    102 and 103 stand for what would wrongly round to 0% and to 100%.

    >>> levels(np.array([np.nan, 0, 1 / 357, 0.5, 356 / 357, 1])).tolist()
    [0, 1, 102, 51, 103, 101]
    """
    whole = np.round(100 * agreement)
    is_nearly = [(whole == 0) & (agreement > 0), (whole == 100) & (agreement < 1)]
    return np.select(is_nearly, [102, 103], np.nan_to_num(whole + 1)).astype(np.uint8)
