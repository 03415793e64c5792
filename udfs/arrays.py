"""The arrays that the numerical functions exchange."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Matrix: TypeAlias = NDArray[np.float64]
Vector: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]

Labels: TypeAlias = NDArray[np.int64]
"""A partition: one group number per member."""

Signs: TypeAlias = NDArray[np.int8]
"""Members by roll calls: 1 for yea, -1 for nay, 0 for no vote, or `ballots.ABSTAIN`."""


def records(**columns: ArrayLike) -> list[dict[str, Any]]:
    """Return equally long arrays as the list of structs that a row of a model holds.

    >>> records(icpsr=[4, 9], score=[0.5, 1.0])
    [{'icpsr': 4, 'score': 0.5}, {'icpsr': 9, 'score': 1.0}]
    """
    rows = zip(*(np.asarray(column).tolist() for column in columns.values()), strict=True)
    return [dict(zip(columns, row, strict=True)) for row in rows]
