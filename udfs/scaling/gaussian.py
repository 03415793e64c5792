"""Draws from a normal distribution whose precision is dense in blocks, and sparse between them.

This is the frontal method of Cholesky factorisation. When the blocks are chambers in order of time
it is a Kalman filter with backward sampling, and its time grows linearly with their number. A
general sparse solver does not use the dense blocks, and scipy's has no Cholesky factor to draw by.
"""

from collections.abc import Iterable

import numpy as np
import scipy

from udfs.arrays import Matrix
from udfs.scaling.spatial_voting import Cells


def normal_draws(blocks: Iterable[Matrix], sparse: "scipy.sparse.csr_array", noise: Cells) -> Cells:
    """Turn columns of standard normal noise into draws with mean 0, in place.

    The precision is `sparse` plus the matrix that has the `blocks` along its diagonal.
    """
    factors, start = [], 0
    # `waiting` lists the later unknowns that are tied to those already eliminated. `inherited` is
    # what the elimination has added to their precision.
    waiting, inherited = np.empty(0, int), np.empty((0, 0))
    for block in blocks:
        size, end = len(block), start + len(block)
        rows = sparse[start:end]
        reached = np.union1d(waiting, rows.indices)
        later = reached[reached >= end]
        involved = np.append(np.arange(start, end), later)
        front = np.zeros((len(involved), len(involved)))
        places = involved.searchsorted(waiting)
        front[np.ix_(places, places)] = inherited
        front[:size] += rows[:, involved].toarray()
        root = scipy.linalg.cholesky(front[:size, :size] + block, lower=True, check_finite=False)
        ties = scipy.linalg.solve_triangular(
            root, front[:size, size:], lower=True, check_finite=False
        )
        waiting, inherited = later, front[size:, size:] - ties.T @ ties
        factors.append((slice(start, end), later, _single(root), _single(ties)))
        start = end
    for own, later, root, ties in reversed(factors):
        noise[own] = scipy.linalg.solve_triangular(
            root, noise[own] - ties @ noise[later], trans="T", lower=True, check_finite=False
        )
    return noise


def _single(matrix: Matrix) -> Cells:
    """Halve the memory, and clear numbers so small that arithmetic on them would be slow."""
    return (matrix * (np.abs(matrix) > 1e-15)).astype(np.float32)
