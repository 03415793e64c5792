"""The likelihood of NOMINATE's spatial voting model, and how to climb it one block at a time.

A member at x values an outcome o at β exp(-½ Σ_k w_k² (x_k - o_k)²), and votes yea with
probability Φ(value of the yea outcome - value of the nay outcome). A roll call's outcomes are its
midpoint plus and minus its spread. Members and midpoints lie in the unit circle.
"""

from functools import reduce
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.special import log_ndtr

from udfs.arrays import Matrix, Signs, Vector

Cells: TypeAlias = NDArray[np.float32]
"""Members by roll calls, after any leading axes, in single precision for speed."""

Block: TypeAlias = Literal["points", "rollcalls", "log_beta", "log_weights"]

FIRST_WEIGHT = 0.5
LONGEST_STEP = 0.3
# Keeps a step finite where the votes say nothing about a direction.
DAMPING = 1.0
RIM_STIFFNESS = 1e9
# Batches that fit in the processor's cache run more than twice as fast as a whole House.
CELLS_AT_ONCE = 2**14

# Expanding log Φ around the nearest knot errs by about 1e-6 and is much faster than calling it.
KNOTS_PER_UNIT = 256
WIDEST_MARGIN = 64
_KNOTS = np.linspace(-WIDEST_MARGIN, WIDEST_MARGIN, 2 * WIDEST_MARGIN * KNOTS_PER_UNIT + 1)
_MILLS = np.exp(-(_KNOTS**2) / 2 - log_ndtr(_KNOTS)) / np.sqrt(2 * np.pi)
# Rounding clears the subnormal numbers of the far tail, on which arithmetic is slow.
_PROBIT = np.round([log_ndtr(_KNOTS), _MILLS, _MILLS * (_MILLS + _KNOTS)], 12).astype(np.float32)


class Parameters(NamedTuple):
    """Four blocks. With the other three held still, each row of a block has its own likelihood."""

    points: Matrix
    """A row per member and a column per dimension."""
    rollcalls: Matrix
    """A row per roll call: its midpoint, then its spread."""
    log_beta: Matrix
    """One row and one column."""
    log_weights: Matrix
    """One row, and a column per dimension after the first."""

    @property
    def weights(self) -> Vector:
        return np.append(FIRST_WEIGHT, np.exp(self.log_weights))


def margins(signs: Signs, parameters: Parameters) -> Cells:
    """Return how much more each member values the outcome they voted for; 0 for no vote."""
    _, (yea, nay) = _utilities(parameters)
    return signs * (yea - nay)


def into_circle(rows: Matrix, dimensions: int) -> Matrix:
    """Pull the points in the first columns back to the rim, if they lie beyond it.

    >>> into_circle(np.array([[3.0, 4.0, 7.0], [0.3, 0.4, 7.0]]), 2)
    array([[0.6, 0.8, 7. ],
           [0.3, 0.4, 7. ]])
    """
    points, rest = np.hsplit(rows, [dimensions])
    return np.hstack([points / np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1), rest])


def climb(signs: Signs, parameters: Parameters, block: Block, steps: int) -> Parameters:
    """Take Gauss-Newton steps on all rows of a block at once. No row's likelihood ever falls."""
    bounded = parameters.points.shape[1] if block in ("points", "rollcalls") else 0
    rows = getattr(parameters, block).copy()
    state = likelihood, gradient, curvature = derivatives(signs, parameters, block)
    reach = np.ones((len(rows), 1))
    for _ in range(steps):
        trial = into_circle(rows + reach * _step(rows, gradient, curvature, bounded), bounded)
        trial_state = derivatives(signs, parameters._replace(**{str(block): trial}), block)
        is_better = trial_state[0] > likelihood
        for kept, tried in zip((rows, *state), (trial, *trial_state), strict=True):
            kept[is_better] = tried[is_better]
        reach = np.where(is_better[:, None], 1, reach / 4)
    return parameters._replace(**{str(block): rows})


def derivatives(
    signs: Signs, parameters: Parameters, block: Block
) -> tuple[Vector, Matrix, Matrix]:
    """Return each row's log-likelihood, its gradient and its Gauss-Newton curvature."""
    size = max(CELLS_AT_ONCE // signs.shape[1], 1)
    batches = [
        _batch_derivatives(signs[part], parameters._replace(points=parameters.points[part]), block)
        for part in (slice(first, first + size) for first in range(0, len(signs), size))
    ]
    likelihood, gradient, curvature = (
        np.concatenate(parts) if block == "points" else reduce(np.add, parts)
        for parts in zip(*batches, strict=True)
    )
    return likelihood, gradient, curvature


def _batch_derivatives(
    signs: Signs, parameters: Parameters, block: Block
) -> tuple[Vector, Matrix, Matrix]:
    offsets, utilities = _utilities(parameters)
    preference = utilities[0] - utilities[1]
    weights = parameters.weights.astype(np.float32)[:, None, None]
    yea_pull, nay_pull = offsets * utilities[:, None]
    match block:
        case "points":
            slopes, row = weights * (nay_pull - yea_pull), "i"
        case "rollcalls":
            slopes = np.concatenate([yea_pull - nay_pull, yea_pull + nay_pull])
            slopes *= np.tile(weights, (2, 1, 1))
            row = "j"
        case "log_beta":
            slopes, row = preference[None], ""
        case "log_weights":
            slopes, row = (nay_pull * offsets[1] - yea_pull * offsets[0])[1:], ""
    log_probability, mills, bend = probit(signs * preference)
    is_cast, size = signs != 0, len(slopes)
    return (
        np.einsum(f"ij->{row}", is_cast * log_probability, dtype=np.float64).reshape(-1),
        np.einsum(f"kij,ij->{row}k", slopes, signs * mills).reshape(-1, size),
        np.einsum(f"kij,lij->{row}kl", slopes * (is_cast * bend), slopes).reshape(-1, size, size),
    )


def _utilities(parameters: Parameters) -> tuple[Cells, Cells]:
    """Return the weighted offsets from each outcome, by dimension, and each outcome's value."""
    midpoints, spreads = np.hsplit(parameters.rollcalls, 2)
    points, outcomes = (
        np.ascontiguousarray((places * parameters.weights).mT, dtype=np.float32)
        for places in (parameters.points, np.stack([midpoints + spreads, midpoints - spreads]))
    )
    offsets = points[None, :, :, None] - outcomes[:, :, None, :]
    distances = np.einsum("okij,okij->oij", offsets, offsets)
    return offsets, np.exp(parameters.log_beta.item() - distances / 2)


def probit(margin: Cells) -> tuple[Cells, Cells, Cells]:
    """Return log Φ, its slope and minus its second derivative."""
    position = np.clip(margin, -WIDEST_MARGIN, WIDEST_MARGIN) * KNOTS_PER_UNIT
    knot = np.rint(position)
    index = (knot + WIDEST_MARGIN * KNOTS_PER_UNIT).astype(np.intp)
    value, slope, bend = (column[index] for column in _PROBIT)
    rest = (position - knot) / KNOTS_PER_UNIT
    return value + rest * slope, slope - rest * bend, bend


def _step(rows: Matrix, gradient: Matrix, curvature: Matrix, bounded: int) -> Matrix:
    outward = rows * (np.arange(rows.shape[1]) < bounded)
    # A row that presses against the rim slides along it; cutting its step short would stall it.
    is_pressing = ((outward**2).sum(axis=1) > 1 - 1e-9) & ((outward * gradient).sum(axis=1) > 0)
    rim = np.einsum("i,ik,il->ikl", RIM_STIFFNESS * is_pressing, outward, outward)
    stiffness = curvature + rim + DAMPING * np.eye(rows.shape[1])
    step = np.linalg.solve(stiffness, gradient[..., None])[..., 0]
    return step / np.maximum(np.linalg.norm(step, axis=1, keepdims=True) / LONGEST_STEP, 1)
