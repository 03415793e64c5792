"""Two models of one chamber's votes in one dimension: their likelihoods and derivatives.

A member at x meets a roll call with intercept a and slope b.

    standard   P(yea) = Φ(a + b x), with x ~ N(0, 1) and a, b ~ N(0, 25)
    robust     P(yea) = e / 2 + (1 - e) / (1 + exp(-a - b x))

The standard model is Clinton, Jackman and Rivers's (American Political Science Review 98, 2004).
In the robust one, a share e of each member's votes are coin tosses, the x have mean 0 and standard
deviation 1, and the spread of the priors on a and b follows the chamber's own roll calls.

Every array here has a first axis for the chambers of a stack.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
import scipy

from udfs.arrays import Mask
from udfs.scaling.spatial_voting import Cells, probit
from udfs.scaling.stacks import Stack

STANDARD_VARIANCE = 25.0
# The priors on roll calls have this many times the roll calls' own variance. Narrower priors
# predict votes as well, but distort the distances between members.
PRIOR_WIDENING = 2
PRIOR_VARIANCES = (1, 144)
OFF_AXIS_MEAN, OFF_AXIS_WEIGHT = 0.03, 5
RATES = (0.001, 0.01, 0.04, 0.1, 0.2, 0.35, 0.55, 0.8)
"""The off-axis rates over which a member's likelihood is averaged."""
ROUGH_RATES = (0.005, 0.08, 0.27, 0.6)
"""A coarser grid of rates, which is enough to tell which of a member's two peaks is the higher."""
EVEN_PLACES, CROWDED_PLACES = 41, 15
LONGEST_ROLLCALL_STEP = 2.0


class Fit(NamedTuple):
    robust: bool
    stack: Stack
    points: Cells
    lines: Cells
    """Two rows for each chamber, of intercepts and of slopes."""
    rates: Cells
    precisions: Cells
    """The precisions of the priors on intercepts and slopes, as a column for each chamber."""

    def design(self) -> Cells:
        """Return two rows for each chamber, of ones and of points."""
        return np.stack([np.ones_like(self.points), self.points], axis=1)

    def tilts(self) -> Cells:
        """Return each vote's expected sign in the robust model, were it not a coin toss."""
        # This is tanh(margin / 2), which numpy takes half as long again to compute.
        odds = self.design().mT @ self.lines
        np.exp(odds.clip(-30, 30, out=odds), out=odds)
        odds += 1
        return np.subtract(1, np.divide(2, odds, out=odds), out=odds)

    def steepness(self) -> Cells:
        """Return each chamber's mean squared slope."""
        return np.vecdot(self.lines[:, 1], self.lines[:, 1]) / self.stack.rollcalls.astype("f")


class Curvature(NamedTuple):
    """Minus the log posterior's second derivatives."""

    bends: Cells
    """Minus the second derivative of each vote's log-likelihood with respect to a + b x."""
    design: Cells
    slopes: Cells
    centres: Cells
    """For each roll call, the place about which its intercept and slope are independent."""
    variances: Cells
    """The variances of that intercept and slope, if the members' places were known."""

    def own(self) -> Cells:
        """Return the curvature for each member's place, with the roll calls held fixed."""
        return np.matvec(self.bends, self.slopes[:, 0] ** 2)

    def solve(self, gradient: Cells) -> Cells:
        """Return the Newton step of the intercepts and slopes, given the gradient for them."""
        change = gradient.copy()
        change[:, 1] -= self.centres * change[:, 0]
        change *= self.variances
        change[:, 0] -= self.centres * change[:, 1]
        return change

    def on_rollcalls(self, step: Cells) -> Cells:
        """Return how much a step of the members takes from the roll calls' gradient."""
        return np.vecmat(self.design * step[:, None], self.bends[:, None]) * self.slopes

    def on_members(self, change: Cells) -> Cells:
        """Return how much a change of the roll calls takes from the members' gradient."""
        return (np.matvec(self.bends[:, None], change * self.slopes) * self.design).sum(axis=1)

    def marginal(self, layer: int) -> Cells:
        """Return a chamber's curvature with the roll calls integrated out: a Schur complement."""
        bends, (level, tilt) = self.bends[layer], self.slopes[layer] * self.variances[layer] ** 0.5
        offsets = self.design[layer, 1][:, None] - self.centres[layer]
        coupling = np.hstack([bends * level, bends * tilt * offsets])
        return np.diag(bends @ self.slopes[layer, 0] ** 2) - coupling @ coupling.T


class Slope(NamedTuple):
    """The gradients for members and for roll calls, and all else that a Newton step needs."""

    by_members: Cells
    by_rollcalls: Cells
    curvature: Curvature
    rates: Cells
    """The next estimate of the off-axis rates."""


def first_axis(stack: Stack) -> tuple[Cells, Mask]:
    """Return the members' side of the best rank-one fit to the standardized votes.

    Also say of each chamber whether that fit is better than one to noise would be.
    """
    votes = stack.signs.astype(np.float32)
    cast = np.abs(votes)
    turnout = cast.sum(axis=1, keepdims=True)
    means = votes.sum(axis=1, keepdims=True) / np.maximum(turnout, 1)
    scores = (votes - means) * cast / np.sqrt(1 - means**2)
    loudest = np.vecdot(scores, scores).argmax(axis=1)
    points = np.matvec(scores, scores[np.arange(len(scores)), loudest])
    for _ in range(10):
        points = np.matvec(scores, np.vecmat(points, scores))
        points /= np.linalg.norm(points, axis=1, keepdims=True)
    # The largest singular value of a matrix of pure noise: the Marchenko-Pastur edge.
    counts = np.array([stack.rollcalls, stack.is_member.sum(axis=1)])
    edges = np.sqrt(turnout.sum(axis=(1, 2)) / counts).sum(axis=0)
    has_axis = np.linalg.norm(np.vecmat(points, scores), axis=1) >= 1.1 * edges
    for _ in range(10):
        points = _standardized(points, stack)[0]
        slopes = np.vecmat(points, scores) / (np.vecmat(points**2, cast) + 1)
        points = np.matvec(scores, slopes) / (np.matvec(cast, slopes**2) + 1)
    return _standardized(points, stack)[0], has_axis


def starting_fit(stack: Stack, points: Cells, robust: bool) -> Fit:
    chambers, _, rollcalls = stack.signs.shape
    return Fit(
        robust,
        stack,
        points,
        lines=np.zeros((chambers, 2, rollcalls), np.float32),
        rates=np.full(points.shape, 0.05 * robust, np.float32),
        precisions=np.full((chambers, 2, 1), 1 / STANDARD_VARIANCE, np.float32),
    )


def slope_at(fit: Fit, certainties: Cells | None = None) -> Slope:
    """Differentiate the log-likelihood and the priors on the roll calls.

    `certainties` are the precisions with which other terms fix the members' places, or 0. The
    roll calls allow for the doubt that remains about each linked member's place. Without that
    allowance a crowd of members could be squeezed together at no cost, by steeper slopes, and a
    linked fit would do so to make their steps look short.
    """
    votes, design, rates = fit.stack.signs.astype(np.float32), fit.design(), fit.rates
    cast = np.abs(votes)
    if fit.robust:
        tilts = fit.tilts()
        # Arrays are reused, because a fresh one for each product would fall out of the cache.
        sincere = np.multiply(votes, 1 - rates[..., None], out=votes)
        surprise = sincere * tilts
        surprise += 1
        np.divide(cast, surprise, out=surprise)
        tosses = rates * np.vecdot(surprise, cast) + OFF_AXIS_MEAN * OFF_AXIS_WEIGHT
        rates = tosses / (np.vecdot(cast, cast) + OFF_AXIS_WEIGHT)
        pulls = np.square(tilts, out=cast)
        pulls -= 1
        pulls *= sincere
        pulls *= surprise
        pulls *= -0.5
        bends = np.add(tilts, pulls, out=tilts)
        bends *= pulls
        # A vote that is probably a coin toss has negative curvature, which could turn a Newton step
        # downhill.
        bends.clip(0, 1, out=bends)
    else:
        _, pulls, bends = probit(votes * (design.mT @ fit.lines))
        pulls, bends = votes * pulls, cast * bends
    precisions = np.broadcast_to(fit.precisions, fit.lines.shape).copy()
    if certainties is not None:
        doubts = (certainties > 0) / (np.matvec(bends, fit.lines[:, 1] ** 2) + certainties + 1)
        precisions[:, 1] += np.vecmat(doubts, bends)
    by_rollcalls = np.vecmat(design, pulls[:, None]) - precisions * fit.lines
    by_members = np.matvec(pulls, fit.lines[:, 1])
    return Slope(by_members, by_rollcalls, _curvature(bends, fit, precisions), rates)


def expected_curvature(fit: Fit) -> Curvature:
    """Return the curvature for intervals. The robust model's is averaged over votes it expects."""
    if not fit.robust:
        return slope_at(fit).curvature
    squares, kept = fit.tilts() ** 2, (1 - fit.rates[..., None]) ** 2
    bends = (1 - squares) ** 2 * (kept / 4) / (1 - kept * squares) * (fit.stack.signs != 0)
    return _curvature(bends, fit, fit.precisions)


def moved(fit: Fit, slope: Slope, step: Cells | None = None) -> Fit:
    """Take the members' step, if there is one, and the Newton step of the roll calls with it."""
    gradient = slope.by_rollcalls
    if step is not None:
        gradient = gradient - slope.curvature.on_rollcalls(step)
        fit = fit._replace(points=fit.points + step, rates=slope.rates)
    change = slope.curvature.solve(gradient)
    _, origin, unit = _standardized(fit.points, fit.stack)
    length = np.hypot(change[:, 0] + change[:, 1] * origin, change[:, 1] * unit)[:, None]
    fit = fit._replace(lines=fit.lines + change / np.maximum(length / LONGEST_ROLLCALL_STEP, 1))
    return fit if step is None else _rescaled(fit)


def _rescaled(fit: Fit) -> Fit:
    """Set the origin and the unit, which change no vote's probability."""
    points, origin, unit = _standardized(fit.points, fit.stack)
    intercepts, slopes, precisions = fit.lines[:, 0], fit.lines[:, 1], fit.precisions
    if not fit.robust:
        # The likelihood does not depend on them, so take the origin and unit that maximise the
        # priors.
        weight = STANDARD_VARIANCE * fit.stack.is_member.sum(axis=1, keepdims=True, dtype="f")
        steepness = np.vecdot(slopes, slopes)[:, None]
        best = (weight * origin - np.vecdot(intercepts, slopes)[:, None]) / (weight + steepness)
        origin, unit = best, (weight * (unit**2 + (origin - best) ** 2) / steepness) ** 0.25
        points = (fit.points - origin) / unit * fit.stack.is_member
    lines = np.stack([intercepts + origin * slopes, unit * slopes], axis=1)
    if fit.robust:
        variances = PRIOR_WIDENING * np.vecdot(lines, lines) / fit.stack.rollcalls[:, None]
        precisions = 1 / variances.clip(*PRIOR_VARIANCES).astype(np.float32)[..., None]
    return fit._replace(points=points, lines=lines, precisions=precisions)


def likelihoods(fit: Fit, rates: tuple[float, ...]) -> tuple[Cells, Cells, Cells]:
    """Try every member at each of a grid of places, which is finest where members crowd.

    Returns the places, and by member and place the log-likelihood and the expected off-axis rate.
    """
    points = fit.points[fit.stack.is_member]
    reach = max(4, 1.25 * np.abs(points).max())
    crowded = np.quantile(points, (np.arange(CROWDED_PLACES) + 0.5) / CROWDED_PLACES)
    places = np.sort(np.append(crowded, np.linspace(-reach, reach, EVEN_PLACES)))
    # A little of an even grid keeps two places from coinciding.
    places = (0.97 * places + 0.03 * np.linspace(-reach, reach, len(places))).astype(np.float32)
    margins = fit.lines.mT @ np.array([np.ones_like(places), places])
    yeas, nays = ((fit.stack.signs == side).astype(np.float32) for side in (1, -1))
    if not fit.robust:
        logs = yeas @ probit(margins)[0] + nays @ probit(-margins)[0]
        return places, logs, np.zeros_like(logs)
    leans = np.tanh(margins / 2)
    logs = np.array(
        [
            yeas @ np.log(1 + (1 - rate) * leans) + nays @ np.log(1 - (1 - rate) * leans)
            for rate in rates
        ]
    )
    peak = logs.max(axis=0)
    # The floor keeps out subnormal numbers, on which arithmetic is slow.
    shares = np.exp((logs - peak).clip(-50, 0))
    total, weighted = np.tensordot(_rate_weights(rates), shares, 1)
    return places, peak + np.log(total), weighted / total


@cache
def _rate_weights(rates: tuple[float, ...]) -> Cells:
    """Return the prior chance of each of the rates, and below it that chance times the rate."""
    shape = OFF_AXIS_MEAN * OFF_AXIS_WEIGHT, (1 - OFF_AXIS_MEAN) * OFF_AXIS_WEIGHT
    edges = [0, *np.sqrt(np.multiply(rates[1:], rates[:-1])), 1]
    chances = np.diff(scipy.special.betainc(*shape, edges))
    return np.array([chances, chances * rates], np.float32)


def _standardized(points: Cells, stack: Stack) -> tuple[Cells, Cells, Cells]:
    """Return the points with mean 0 and standard deviation 1, and what those two were."""
    shares = stack.is_member / stack.is_member.sum(axis=1, keepdims=True, dtype=np.float32)
    origin = np.vecdot(points, shares)[:, None]
    unit = np.sqrt(np.vecdot((points - origin) ** 2, shares))[:, None]
    return (points - origin) / unit * stack.is_member, origin, unit


def _curvature(bends: Cells, fit: Fit, precisions: Cells) -> Curvature:
    total, first, second = (np.vecmat(fit.points**power, bends) for power in range(3))
    total += precisions[:, 0]
    centres = first / total
    spread = np.maximum(second - centres * first, 0) + precisions[:, 1]
    variances = np.reciprocal(np.stack([total, spread], axis=1))
    return Curvature(bends, fit.design(), fit.lines[:, 1:], centres, variances)
