"""The likeliest parameters of two one-dimensional voting models, by Newton's method.

A member at x meets a roll call with intercept a and slope b.

    standard   P(yea) = Φ(a + b x), with x ~ N(0, 1) and a, b ~ N(0, 25)
    robust     P(yea) = e / 2 + (1 - e) / (1 + exp(-a - b x))

The standard model is Clinton, Jackman and Rivers's (American Political Science Review 98, 2004).
In the robust one, a share e of each member's votes are coin tosses, the x have mean 0 and standard
deviation 1, and the spread of the priors on a and b follows the chamber's own roll calls.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
import scipy

from udfs.arrays import Signs
from udfs.scaling.scalable import UnscalableError
from udfs.scaling.spatial_voting import Cells, probit

STANDARD_VARIANCE = 25.0
# A prior as narrow as the roll calls' own spread predicts as well, but bends the scale.
PRIOR_WIDENING = 2
PRIOR_VARIANCES = (1, 144)
OFF_AXIS_MEAN, OFF_AXIS_WEIGHT = 0.03, 5
RATES = np.array([0.001, 0.006, 0.02, 0.05, 0.1, 0.18, 0.3, 0.45, 0.62, 0.85], np.float32)
"""The off-axis rates over which a member's likelihood is averaged."""

OPENING_STEPS = 3
"""Steps that move only the roll calls."""
STEPS = 14
LEAPS = (3, 7)
"""The steps before which each member looks along the whole axis for a better place."""
LONGEST_MEMBER_STEP, LONGEST_ROLLCALL_STEP = 0.3, 2.0
DAMPING = 0.003
STEP_TOLERANCE = 1e-5
"""Of the equations for a step: about what single precision allows."""


class Fit(NamedTuple):
    robust: bool
    points: Cells
    lines: Cells
    """Two rows, of intercepts and of slopes."""
    rates: Cells
    precisions: Cells
    """Of the priors on intercepts and slopes, as a column."""


class Curvature(NamedTuple):
    """Minus the log posterior's second derivatives, in units in which the roll calls' are 1."""

    own: Cells
    """Each member's, were the roll calls known."""
    coupling: Cells
    """Members by the roll calls' parameters."""
    centres: Cells
    """For each roll call, the place about which its intercept and slope are independent."""
    units: Cells

    def marginal(self) -> Cells:
        """Return the members' curvature with the roll calls integrated out: a Schur complement."""
        return np.diag(self.own) - self.coupling @ self.coupling.T

    def whiten(self, gradient: Cells) -> Cells:
        """Put a gradient by intercepts and slopes into the units of `coupling`."""
        centred = np.array([gradient[0], gradient[1] - self.centres * gradient[0]])
        return (centred * self.units).ravel()


def fit_model(signs: Signs, robust: bool) -> Fit:
    """Fit linked members and roll calls. Raises UnscalableError if the votes look like noise."""
    votes = signs.astype(np.float32)
    cast = np.abs(votes)
    fit = Fit(
        robust,
        points=_first_axis(votes, cast),
        lines=np.zeros((2, votes.shape[1]), np.float32),
        rates=np.full(len(votes), 0.05 * robust, np.float32),
        precisions=np.full((2, 1), 1 / STANDARD_VARIANCE, np.float32),
    )
    for step in range(-OPENING_STEPS, STEPS):
        if robust and step in LEAPS:
            fit = _leap(signs, fit)
        fit = _newton_step(votes, cast, fit, moves_members=step >= 0)
    return fit


def likelihoods(signs: Signs, fit: Fit) -> tuple[Cells, Cells, Cells]:
    """Try every member at each of a grid of places.

    Returns the places, and by member and place the log-likelihood and the expected off-axis rate.
    """
    reach = max(4, 1.25 * np.abs(fit.points).max())
    crowded = np.quantile(fit.points, np.linspace(0, 1, 25))
    places = np.unique(np.append(crowded, np.linspace(-reach, reach, 57)).round(2))
    places = places.astype(np.float32)
    margins = fit.lines.T @ _design(places)
    yeas, nays = (signs > 0).astype(np.float32), (signs < 0).astype(np.float32)
    if not fit.robust:
        logs = yeas @ probit(margins)[0] + nays @ probit(-margins)[0]
        return places, logs, np.zeros_like(logs)
    leans = (np.tanh(margins / 2)[:, None] * (1 - RATES)[:, None]).reshape(len(margins), -1)
    logs = (yeas @ np.log(1 + leans) + nays @ np.log(1 - leans)).reshape(len(signs), len(RATES), -1)
    peak = logs.max(axis=1)
    # The floor keeps out subnormal numbers, on which arithmetic is slow.
    shares = np.exp((logs - peak[:, None]).clip(-50, 0))
    total = _rate_prior() @ shares
    return places, peak + np.log(total), (_rate_prior() * RATES) @ shares / total


@cache
def _rate_prior() -> Cells:
    """Return the prior chance of each of the RATES."""
    shape = OFF_AXIS_MEAN * OFF_AXIS_WEIGHT, (1 - OFF_AXIS_MEAN) * OFF_AXIS_WEIGHT
    edges = [0, *np.sqrt(RATES[1:] * RATES[:-1]), 1]
    return np.diff(scipy.special.betainc(*shape, edges)).astype(np.float32)


def expected_curvature(signs: Signs, fit: Fit) -> Curvature:
    """Return the curvature for intervals. The robust model's is averaged over votes it expects."""
    votes = signs.astype(np.float32)
    if not fit.robust:
        return _curvature(_derivatives(votes, np.abs(votes), fit)[1], fit)
    tilt, kept = np.tanh(_design(fit.points).T @ (fit.lines / 2)), 1 - fit.rates[:, None]
    return _curvature((votes * kept * (1 - tilt**2) / 2) ** 2 / (1 - (kept * tilt) ** 2), fit)


def reshaping(curvature: Curvature, points: Cells, gradient: Cells) -> Cells:
    """Return the Newton step of the members that neither shifts nor stretches the scale.

    Over each member's own curvature, the marginal one is the identity in all but a few directions.
    So conjugate gradients need about ten products, which cost far less than forming the matrix.
    """
    scale, coupling = curvature.own**-0.5, curvature.coupling
    held = np.linalg.qr((_design(points) * scale).T)[0]

    def free(values: Cells) -> Cells:
        scaled = scale * values
        return scaled - held.dot(scaled.dot(held))

    marginal = scipy.sparse.linalg.LinearOperator(
        (len(points), len(points)),
        lambda step: step - free(coupling.dot((scale * step).dot(coupling))),
        dtype=np.float32,
    )
    return scale * scipy.sparse.linalg.cg(marginal, free(gradient), rtol=STEP_TOLERANCE)[0]


def _design(points: Cells) -> Cells:
    return np.array([np.ones_like(points), points])


def _first_axis(votes: Cells, cast: Cells) -> Cells:
    """Return the members' side of the best rank-one fit to the standardized votes."""
    turnout = cast.sum(axis=0)
    means = votes.sum(axis=0) / turnout
    scores = (votes - means) * cast / np.sqrt(1 - means**2)
    points = scores @ scores[np.einsum("ij,ij->i", scores, scores).argmax()]
    for _ in range(10):
        points = scores @ (points @ scores)
        points /= np.abs(points).max()
    # The largest singular value of a matrix of pure noise: the Marchenko-Pastur edge.
    edge = np.sqrt(turnout.mean()) + np.sqrt(cast.sum(axis=1).mean())
    if np.linalg.norm(points @ scores) < 1.1 * edge * np.linalg.norm(points):
        raise UnscalableError("The votes line the members up no better than chance would.")
    for _ in range(10):
        points = (points - points.mean()) / points.std()
        slopes = points @ scores / (points**2 @ cast + 1)
        points = scores @ slopes / (cast @ slopes**2 + 1)
    return (points - points.mean()) / points.std()


def _derivatives(votes: Cells, cast: Cells, fit: Fit) -> tuple[Cells, Cells, Cells]:
    """Return each vote's slope and bend by a + b x, and the next estimate of the off-axis rates."""
    if not fit.robust:
        _, slopes, bends = probit(votes * (_design(fit.points).T @ fit.lines))
        return votes * slopes, cast * bends, fit.rates
    tilt, kept = np.tanh(_design(fit.points).T @ (fit.lines / 2)), 1 - fit.rates[:, None]
    sincere = votes * kept
    surprise = cast / (sincere * tilt + 1)
    slopes = (tilt * tilt - 1) * sincere * surprise * -0.5
    tosses = fit.rates * np.vecdot(surprise, cast) + OFF_AXIS_MEAN * OFF_AXIS_WEIGHT
    rates = tosses / (np.vecdot(cast, cast) + OFF_AXIS_WEIGHT)
    bends = (slopes + tilt) * slopes
    # A vote taken for a coin toss bends the wrong way, which would send a step downhill.
    return slopes, bends.clip(0, 1, out=bends), rates


def _curvature(bends: Cells, fit: Fit) -> Curvature:
    points, slopes = fit.points, fit.lines[1]
    design = _design(points)
    total, first, second = np.array([*design, points**2]) @ bends
    total += fit.precisions[0]
    centres = first / total
    spread = np.maximum(second - centres * first, 0) + fit.precisions[1]
    units = np.reciprocal(np.sqrt([total, spread]))
    level, tilt = units * slopes
    coupling = design.T @ np.array([[level, -centres * tilt], [0 * level, tilt]]).reshape(2, -1)
    coupling.reshape(len(points), 2, -1)[:] *= bends[:, None]
    return Curvature(bends @ slopes**2 + 1, coupling, centres, units)


def _newton_step(votes: Cells, cast: Cells, fit: Fit, moves_members: bool) -> Fit:
    """Move members and roll calls together. Taking turns crawls where the parties are apart."""
    slopes, bends, rates = _derivatives(votes, cast, fit)
    curvature, points = _curvature(bends, fit), fit.points
    pull = curvature.whiten(_design(points) @ slopes - fit.precisions * fit.lines)
    if moves_members:
        # The slopes' prior would stretch the scale. Holding its unit still resists like a spring.
        spring = max(fit.precisions[1, 0] * (fit.lines[1] ** 2).sum() / len(points) - 1, 0)
        damped = curvature._replace(own=curvature.own * (1 + DAMPING) + spring)
        step = reshaping(damped, points, slopes @ fit.lines[1] - points - curvature.coupling @ pull)
        longest = LONGEST_MEMBER_STEP * points.std()
        step = np.clip(step, -longest, longest)
        pull -= step @ curvature.coupling
        fit = fit._replace(points=points + step, rates=rates)
    change = pull.reshape(2, -1) * curvature.units
    change[0] -= curvature.centres * change[1]
    length = np.hypot(change[0] + change[1] * points.mean(), change[1] * points.std())
    fit = fit._replace(lines=fit.lines + change / np.maximum(length / LONGEST_ROLLCALL_STEP, 1))
    return _rescale(fit) if moves_members else fit


def _rescale(fit: Fit) -> Fit:
    """Set the origin and the unit, which change no vote's probability."""
    points, (intercepts, slopes), precisions = fit.points, fit.lines, fit.precisions
    if fit.robust:
        origin, unit = points.mean(), points.std()
    else:
        # Those that the priors like best.
        origin = (STANDARD_VARIANCE * points.sum() - intercepts @ slopes) / (
            STANDARD_VARIANCE * len(points) + slopes @ slopes
        )
        unit = (STANDARD_VARIANCE * ((points - origin) ** 2).sum() / (slopes @ slopes)) ** 0.25
    lines = np.array([intercepts + origin * slopes, unit * slopes])
    if fit.robust:
        variances = PRIOR_WIDENING * (lines**2).mean(axis=1, keepdims=True)
        precisions = 1 / np.clip(variances, *PRIOR_VARIANCES)
    return fit._replace(points=(points - origin) / unit, lines=lines, precisions=precisions)


def _leap(signs: Signs, fit: Fit) -> Fit:
    """Move each member to a distant peak, if it is higher: a rebel has one among the moderates."""
    places, logs, rates = likelihoods(signs, fit)
    best = (logs - places**2 / 2).argmax(axis=1)
    is_distant = np.abs(places[best] - fit.points) > LONGEST_MEMBER_STEP
    return fit._replace(
        points=np.where(is_distant, places[best], fit.points),
        rates=rates[np.arange(len(best)), best],
    )
