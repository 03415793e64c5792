"""The likelihood of NOMINATE's spatial voting model, and how to climb it one block at a time.

A member at x values an outcome o at β exp(-½ Σ_k w_k² (x_k - o_k)²), and votes yea with
probability Φ(value of the yea outcome - value of the nay outcome). A roll call's outcomes are its
midpoint plus and minus its spread. Members and midpoints lie in the unit circle.
"""

from collections.abc import Iterator
from functools import cache, reduce
from typing import Literal, NamedTuple, TypeAlias

import numpy as np
import scipy
from numpy.typing import NDArray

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


@cache
def _probit_table() -> NDArray[np.float32]:
    knots = np.linspace(-WIDEST_MARGIN, WIDEST_MARGIN, 2 * WIDEST_MARGIN * KNOTS_PER_UNIT + 1)
    logs = scipy.special.log_ndtr(knots)
    mills = np.exp(-(knots**2) / 2 - logs) / np.sqrt(2 * np.pi)
    # Rounding clears the subnormal numbers of the far tail, on which arithmetic is slow.
    return np.round([logs, mills, mills * (mills + knots)], 12).astype(np.float32)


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
    return np.vstack([votes * (yea - nay) for votes, _, (yea, nay) in _batches(signs, parameters)])


def into_circle(rows: Matrix, dimensions: int) -> Matrix:
    """Pull the points in the first columns back to the rim, if they lie beyond it.

    >>> into_circle(np.array([[3.0, 4.0, 7.0], [0.3, 0.4, 7.0]]), 2)
    array([[0.6, 0.8, 7. ],
           [0.3, 0.4, 7. ]])
    """
    points, rest = rows[:, :dimensions], rows[:, dimensions:]
    return np.hstack([points / np.maximum(np.linalg.norm(points, axis=1, keepdims=True), 1), rest])


def climb(signs: Signs, parameters: Parameters, block: Block, steps: int) -> Parameters:
    """Take Gauss-Newton steps on all rows of a block at once. No row's likelihood ever falls."""
    bounded = parameters.points.shape[1] if block in ("points", "rollcalls") else 0
    rows = getattr(parameters, block).copy()
    state = likelihood, gradient, curvature = derivatives(signs, parameters, block)
    reach = np.ones((len(rows), 1))
    for remaining in reversed(range(steps)):
        trial = into_circle(rows + reach * _step(rows, gradient, curvature, bounded), bounded)
        moved = parameters._replace(**{str(block): trial})
        trial_state = derivatives(signs, moved, block, needs_slopes=remaining > 0)
        is_better = trial_state[0] > likelihood
        for kept, tried in zip((rows, *state), (trial, *trial_state), strict=False):
            kept[is_better] = tried[is_better]
        reach = np.where(is_better[:, None], 1, reach / 4)
    return parameters._replace(**{str(block): rows})


def derivatives(
    signs: Signs, parameters: Parameters, block: Block, needs_slopes: bool = True
) -> list[Matrix]:
    """Return each row's log-likelihood and, if needed, its gradient and Gauss-Newton curvature."""
    weights = parameters.weights.astype(np.float32)[:, None, None]
    batches = [_sums(*batch, weights, block, needs_slopes) for batch in _batches(signs, parameters)]
    return [
        np.concatenate(parts) if block == "points" else reduce(np.add, parts)
        for parts in zip(*batches, strict=True)
    ]


def _batches(signs: Signs, parameters: Parameters) -> Iterator[tuple[Cells, Cells, Cells]]:
    """Yield a few members' votes, weighted offsets from each outcome, and values of each."""
    midpoints, spreads = np.hsplit(parameters.rollcalls, 2)
    points, outcomes = (
        np.ascontiguousarray((places * parameters.weights).mT, dtype=np.float32)
        for places in (parameters.points, np.array([midpoints + spreads, midpoints - spreads]))
    )
    size = max(CELLS_AT_ONCE // signs.shape[1], 1)
    for part in (slice(first, first + size) for first in range(0, len(signs), size)):
        offsets = points[None, :, part, None] - outcomes[:, :, None, :]
        exponents = np.einsum("okij,okij->oij", offsets, offsets)
        exponents *= -0.5
        exponents += parameters.log_beta.item()
        yield signs[part].astype(np.float32), offsets, np.exp(exponents, out=exponents)


def _sums(
    votes: Cells, offsets: Cells, utilities: Cells, weights: Cells, block: Block, needs_slopes: bool
) -> list[Matrix]:
    """Return a batch's share of `derivatives`."""
    row = {"points": "i", "rollcalls": "j"}.get(block, "")
    preference, is_cast = utilities[0] - utilities[1], np.abs(votes)
    log_probability, mills, bend = probit(votes * preference)
    likelihood = np.einsum(f"ij->{row}", is_cast * log_probability, dtype=np.float64).reshape(-1)
    if not needs_slopes:
        return [likelihood]
    yea_pull, nay_pull = offsets * utilities[:, None]
    match block:
        case "points":
            slopes = (nay_pull - yea_pull) * weights
        case "rollcalls":
            slopes = np.concatenate([yea_pull - nay_pull, yea_pull + nay_pull])
            slopes *= np.concatenate([weights, weights])
        case "log_beta":
            slopes = preference[None]
        case "log_weights":
            slopes = nay_pull[1:] * offsets[1, 1:] - yea_pull[1:] * offsets[0, 1:]
    size = len(slopes)
    return [
        likelihood,
        np.einsum(f"kij,ij->{row}k", slopes, votes * mills).reshape(-1, size),
        np.einsum(f"kij,lij->{row}kl", slopes * (is_cast * bend), slopes).reshape(-1, size, size),
    ]


def probit(margin: Cells) -> tuple[Cells, Cells, Cells]:
    """Return log Φ, its slope and minus its second derivative."""
    rest = margin.clip(-WIDEST_MARGIN, WIDEST_MARGIN) * KNOTS_PER_UNIT
    knot = np.rint(rest)
    rest -= knot
    rest *= 1 / KNOTS_PER_UNIT
    index = (knot + WIDEST_MARGIN * KNOTS_PER_UNIT).astype(np.intp)
    value, slope, bend = (column.take(index, mode="wrap") for column in _probit_table())
    value += rest * slope
    slope -= rest * bend
    return value, slope, bend


def _step(rows: Matrix, gradient: Matrix, curvature: Matrix, bounded: int) -> Matrix:
    outward = rows * (np.arange(rows.shape[1]) < bounded)
    # A row that presses against the rim slides along it; cutting its step short would stall it.
    is_pressing = ((outward**2).sum(axis=1) > 1 - 1e-9) & ((outward * gradient).sum(axis=1) > 0)
    rim = np.einsum("i,ik,il->ikl", RIM_STIFFNESS * is_pressing, outward, outward)
    stiffness = curvature + rim + DAMPING * np.eye(rows.shape[1])
    step = np.linalg.solve(stiffness, gradient[..., None])[..., 0]
    return step / np.maximum(np.linalg.norm(step, axis=1, keepdims=True) / LONGEST_STEP, 1)
