"""Agreement networks from a vote matrix, for the resamples and slices that no table holds."""

import numpy as np
from numpy.typing import NDArray

from udfs.arrays import Mask, Matrix, Signs
from udfs.ballots import halves


def agreement_matrix(signs: Signs | NDArray[np.float32]) -> Matrix:
    """Return A of Waugh et al.'s equation 5: the share of their shared votes that a pair agreed on.

    The diagonal is 0, and so is the entry of a pair with no shared vote. A roll call whose
    signs are scaled by sqrt(k) counts k times.

    >>> agreement_matrix(np.array([[1, 1, 0], [1, -1, 1]], dtype=np.int8))
    array([[0. , 0.5],
           [0.5, 0. ]])
    """
    # Single precision counts exactly up to 16 million roll calls, at twice the speed.
    sides = signs if signs.dtype.kind == "f" else halves(signs.astype(np.int8, copy=False))
    sides = sides.astype(np.float32, copy=False)
    cast = np.abs(sides)
    shared, twice_agreed = cast @ cast.T, sides @ sides.T
    twice_agreed += shared
    adjacency = np.divide(twice_agreed, 2 * np.maximum(shared, 1, out=shared), dtype=np.float64)
    np.fill_diagonal(adjacency, 0)
    return adjacency


def has_tie(adjacency: Matrix) -> Mask:
    """Mark the members of the network: those who agreed with someone at least once."""
    return adjacency.sum(axis=1) > 0
