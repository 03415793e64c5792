"""Cleveland's local regression in one or two dimensions, as R's `loess(surface = "direct")`.

No library that we can depend on gives this answer. statsmodels' `lowess` fits only straight lines
in one dimension and has no standard errors, and we need quadratics in two. No release of
`scikit-misc` has wheels for both Intel Macs and Linux on ARM, and in two dimensions its direct
surface differs from R's.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement

import numpy as np

from udfs.arrays import Matrix, Vector
from udfs.statistics.regression import NotEstimable

SPAN = 0.75
DEGREE = 2
CELLS_AT_ONCE = 2**17


def loess(
    points: Vector | Matrix,
    values: Vector,
    at: Vector | Matrix,
    span: float = SPAN,
    degree: int = DEGREE,
) -> Vector:
    """Return the smooth of `values` over `points` at each row of `at`.

    Each is a polynomial fitted to the nearest `span` of the points under tricube weights, or NaN
    where those do not determine one. Raises NotEstimable when there are too few points.

    >>> x = np.arange(12.0)
    >>> loess(x, x**2, np.array([2.5])).round(6)
    array([6.25])
    """
    return np.concatenate([kernels @ values for kernels in _kernels(points, at, span, degree)])


def loess_errors(
    points: Vector | Matrix,
    values: Vector,
    at: Vector | Matrix,
    span: float = SPAN,
    degree: int = DEGREE,
) -> Vector:
    """Return the standard errors of `loess` under constant variance. Takes time quadratic in n."""
    residual_maker = np.eye(len(values)) - np.vstack(list(_kernels(points, points, span, degree)))
    scale = np.linalg.norm(residual_maker @ values) / np.linalg.norm(residual_maker)
    return scale * np.linalg.norm(np.vstack(list(_kernels(points, at, span, degree))), axis=1)


def _kernels(
    points: Vector | Matrix, at: Vector | Matrix, span: float, degree: int
) -> Iterator[Matrix]:
    """Yield, for a few rows of `at` at a time, the observations' weights in the smooth there."""
    if not 0 < span <= 1:
        raise ValueError(f"span is {span}, expected more than 0 and at most 1")
    sample, targets = np.atleast_2d(points.T).astype(float), np.atleast_2d(at.T)
    dimensions, count = sample.shape
    monomials = [
        list(factors)
        for power in range(degree + 1)
        for factors in combinations_with_replacement(range(dimensions), power)
    ]
    neighbours = int(count * span + 1e-5)
    # The farthest neighbour has no weight, and a fit through all the others smooths nothing.
    if neighbours < len(monomials) + 2:
        raise NotEstimable(f"too few observations: {count} cannot be smoothed with span {span}")
    scale = _trimmed_deviation(sample)
    if not scale.all():
        raise NotEstimable("no variation: a predictor is the same in nearly every observation")

    # Every local fit can use one basis, since a polynomial stays one wherever its origin is.
    origin = np.median(sample, axis=1, keepdims=True)
    sample, targets = ((places - origin) / scale[:, None] for places in (sample, targets))
    basis, wanted = (
        np.array([places[factors].prod(axis=0) for factors in monomials])
        for places in (sample, targets)
    )
    upper = np.triu_indices(len(basis))
    products = (basis[upper[0]] * basis[upper[1]]).T.copy()
    size = max(CELLS_AT_ONCE // count, 1)
    for part in (slice(first, first + size) for first in range(0, targets.shape[1], size)):
        weights = np.array([_tricube(sample, target, neighbours) for target in targets.T[part]])
        moments = np.empty((len(weights), len(basis), len(basis)))
        moments[:, *upper] = moments.mT[:, *upper] = weights @ products
        units = np.maximum(moments.diagonal(0, 1, 2), 1e-100) ** -0.5
        moments *= units[:, None] * units[:, :, None]
        is_open = np.linalg.matrix_rank(moments, rtol=1e-12, hermitian=True) < len(basis)
        moments[is_open], units[is_open] = np.eye(len(basis)), np.nan
        solved = np.linalg.solve(moments, (units * wanted.T[part])[..., None])[..., 0]
        yield (units * solved) @ basis * weights


def _tricube(sample: Matrix, target: Vector, neighbours: int) -> Vector:
    offsets = sample - target[:, None]
    squares = np.einsum("ij,ij->j", offsets, offsets)
    reach = np.partition(squares, neighbours - 1)[neighbours - 1]
    if not reach:
        return np.zeros_like(squares)
    squares = (squares / reach).clip(0, 1)
    nearness = 1 - squares * np.sqrt(squares)
    return nearness * nearness * nearness


def _trimmed_deviation(sample: Matrix) -> Vector:
    """Return R's common scale: each dimension's standard deviation without its 10% tails."""
    tail = int(np.ceil(0.1 * sample.shape[1]))
    return np.sort(sample, axis=1)[:, tail:-tail].std(axis=1, ddof=1)
