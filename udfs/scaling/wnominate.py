"""Poole and Rosenthal's W-NOMINATE: one chamber's ideal points in two dimensions."""

from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import NDArray

from udfs.arrays import Mask, Matrix, Signs, Vector
from udfs.networks.agreement import agreement_matrix
from udfs.scaling.scalable import UnscalableError, scalable
from udfs.scaling.spatial_voting import FIRST_WEIGHT, Block, Parameters, climb, into_circle, margins

MIN_MEMBERS = 10
START_BETA = 15.0
# The likelihood is almost flat along a common shrinking of the points, so further rounds change
# the scale more than the fit.
ROUNDS = 3
ROLLCALL_STEPS = 3
POINT_STEPS = 2
UTILITY_STEPS = 2


class Scaling(NamedTuple):
    """Every array after the first has a row per scaled member."""

    is_scaled: Mask
    points: Matrix
    votes: NDArray[np.int64]
    minority_votes: NDArray[np.int64]
    """The errors of predicting that everyone votes with the majority."""
    errors: NDArray[np.int64]
    one_dimension_errors: NDArray[np.int64]
    log_likelihood: Vector
    rollcalls: int
    beta: float
    second_weight: float


def wnominate(signs: Signs) -> Scaling:
    """Scale a chamber from its contested roll calls. The result depends only on the argument.

    Each axis points so that the member farthest along it from the mean is on its positive side.
    Raises UnscalableError if too few members can be scaled, or there is no second dimension.
    """
    is_scaled, is_used = scalable(signs, MIN_MEMBERS)
    signs = np.ascontiguousarray(signs[np.ix_(is_scaled, is_used)])
    line, plane = _fit(signs)
    margin, is_cast = margins(signs, plane), signs != 0
    minority = np.where(signs.sum(axis=0) < 0, 1, -1)
    return Scaling(
        is_scaled=is_scaled,
        points=_pointed(plane.points),
        votes=is_cast.sum(axis=1),
        minority_votes=(signs == minority).sum(axis=1),
        errors=(is_cast & (margin <= 0)).sum(axis=1),
        one_dimension_errors=(is_cast & (margins(signs, line) <= 0)).sum(axis=1),
        log_likelihood=(is_cast * scipy.special.log_ndtr(margin.astype(np.float64))).sum(axis=1),
        rollcalls=signs.shape[1],
        beta=np.exp(plane.log_beta).item(),
        second_weight=plane.weights[1],
    )


def _fit(signs: Signs) -> tuple[Parameters, Parameters]:
    """Fit one dimension and β, then add the second dimension and its weight."""
    first, second = np.hsplit(_starting_points(signs), 2)
    start = Parameters(first, _centroids(signs, first), np.log([[START_BETA]]), np.empty((1, 0)))
    line = _alternate(signs, start, "log_beta")
    points = into_circle(np.hstack([line.points, second]), 2)
    rollcalls = _centroids(signs, points)
    rollcalls[:, ::2] = line.rollcalls
    start = Parameters(points, into_circle(rollcalls, 2), line.log_beta, np.log([[FIRST_WEIGHT]]))
    return line, _alternate(signs, start, "log_weights")


def _alternate(signs: Signs, parameters: Parameters, utility: Block) -> Parameters:
    parameters = climb(signs, parameters, "rollcalls", ROLLCALL_STEPS)
    for _ in range(ROUNDS):
        parameters = climb(signs, parameters, utility, UTILITY_STEPS)
        parameters = climb(signs, parameters, "points", POINT_STEPS)
        parameters = climb(signs, parameters, "rollcalls", ROLLCALL_STEPS)
    return parameters


def _starting_points(signs: Signs) -> Matrix:
    """Scale the disagreement rates classically, and stretch each axis from -1 to 1."""
    squares = (1 - agreement_matrix(signs)) ** 2
    np.fill_diagonal(squares, 0)
    cast = np.abs(signs).astype(np.float32)
    is_known = cast @ cast.T > 0
    squares[~is_known] = squares[is_known].mean()
    squares -= squares.mean(axis=0)
    squares -= squares.mean(axis=1, keepdims=True)
    values, vectors = scipy.linalg.eigh(
        -squares / 2, subset_by_index=[len(signs) - 2, len(signs) - 1]
    )
    if values[0] <= 1e-9 * values[1]:
        raise UnscalableError("The votes are too regular to determine two dimensions.")
    axes = _pointed(vectors[:, ::-1])
    return 2 * (axes - axes.min(axis=0)) / np.ptp(axes, axis=0) - 1


def _centroids(signs: Signs, points: Matrix) -> Matrix:
    """Start each roll call's outcomes at the mean points of its yeas and of its nays."""
    yea, nay = (side.T @ points / side.sum(axis=0)[:, None] for side in (signs > 0, signs < 0))
    return np.hstack([yea + nay, yea - nay]) / 2


def _pointed(points: Matrix) -> Matrix:
    centred = points - points.mean(axis=0)
    return np.where(centred.max(axis=0) >= -centred.min(axis=0), points, -points)
