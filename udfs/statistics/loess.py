"""Cleveland's local regression in one or two dimensions, as R's `loess(surface = "direct")`.

No release of `scikit-misc` has wheels for both Intel Macs and Linux on ARM, and in two dimensions
its direct surface differs from R's.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement

import numpy as np

from udfs.arrays import Matrix, Vector
from udfs.statistics.regression import NotEstimable

SPAN = 0.75
DEGREE = 2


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
    return np.array([kernel @ values for kernel in _kernels(points, at, span, degree)])


def loess_errors(
    points: Vector | Matrix,
    values: Vector,
    at: Vector | Matrix,
    span: float = SPAN,
    degree: int = DEGREE,
) -> Vector:
    """Return the standard errors of `loess` under constant variance. Takes time quadratic in n."""
    residual_maker = np.eye(len(values)) - np.array(list(_kernels(points, points, span, degree)))
    scale = np.linalg.norm(residual_maker @ values) / np.linalg.norm(residual_maker)
    return np.array([scale * np.linalg.norm(row) for row in _kernels(points, at, span, degree)])


def _kernels(
    points: Vector | Matrix, at: Vector | Matrix, span: float, degree: int
) -> Iterator[Vector]:
    """Yield, for each row of `at`, the weights on the observations that give the smooth there."""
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

    for target in targets.T:
        offsets = (sample - target[:, None]) / scale[:, None]
        distance = np.sqrt((offsets**2).sum(axis=0))
        radius = np.partition(distance, neighbours - 1)[neighbours - 1]
        near = np.flatnonzero(distance < radius)
        local = offsets.take(near, axis=1) / radius
        basis = np.array([local[factors].prod(axis=0) for factors in monomials])
        weighted = basis * (1 - (distance[near] / radius) ** 3) ** 3
        moments = weighted @ basis.T
        if np.linalg.matrix_rank(moments, rtol=1e-12, hermitian=True) < len(monomials):
            yield np.full(count, np.nan)
            continue
        kernel = np.zeros(count)
        kernel[near] = np.linalg.inv(moments)[0] @ weighted
        yield kernel


def _trimmed_deviation(sample: Matrix) -> Vector:
    """Return R's common scale: each dimension's standard deviation without its 10% tails."""
    tail = int(np.ceil(0.1 * sample.shape[1]))
    return np.sort(sample, axis=1)[:, tail:-tail].std(axis=1, ddof=1)
