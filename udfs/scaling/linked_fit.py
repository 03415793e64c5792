"""The likeliest places of all members in all chambers together, by Newton's method.

Each chamber's places are kept on its own scale, where `item_response` describes its votes.
`careers` ties them to the same people's places in other terms, and `frames` puts each chamber's
scale on the common one. The time taken is proportional to the number of votes.
"""

from typing import NamedTuple

import numpy as np
import scipy

from udfs.arrays import Labels, Vector
from udfs.scaling.careers import career_priors, masses
from udfs.scaling.frames import Frames
from udfs.scaling.item_response import ROUGH_RATES, Curvature, Fit, likelihoods, moved, slope_at
from udfs.scaling.spatial_voting import Cells
from udfs.scaling.stacks import Stack, by_row

OPENING_STEPS = 3
"""Steps that move only the roll calls and the frames."""
STEPS = 10
LEAP = 4
"""The step before which each member looks along the whole axis for a better place."""
LONGEST_STEP = 0.3
DAMPING = 0.003
STEP_TOLERANCE = 0.1


class Profiles(NamedTuple):
    """By row and place, with the roll calls and the frames taken as known."""

    places: Cells
    logs: Cells
    """The log of the posterior density, which rests on the person's whole career."""
    rates: Cells
    """The expected off-axis rate."""


class LinkedFit(NamedTuple):
    fits: list[Fit]
    frames: Frames

    @property
    def stacks(self) -> list[Stack]:
        return [fit.stack for fit in self.fits]

    def points(self) -> Vector:
        return by_row(self.stacks, [fit.points for fit in self.fits])

    def profiles(self, tried_rates: tuple[float, ...]) -> Profiles:
        """Try every member at every place of a grid."""
        by_stack = [np.broadcast_arrays(*likelihoods(fit, tried_rates)) for fit in self.fits]
        places, logs, rates = (by_row(self.stacks, part) for part in zip(*by_stack, strict=True))
        prior = -(places**2) / 2
        rate = np.vecdot(masses(logs + prior + np.log(np.gradient(places, axis=1))), rates)
        # Off-axis votes are not really coin tosses, so a rebel's likelihood is more confident than
        # it should be. Flatten it by (1 - rate)². With that factor, estimates from two halves of a
        # real chamber's roll calls agree as often for rebels as for anyone else.
        logs = (logs - logs.max(axis=1, keepdims=True)) * (1 - rate[:, None]) ** 2 + prior
        logs += career_priors(self.frames.links, places, logs, *self.frames.conversions())
        return Profiles(places, logs, rates)


def fit_linked(fits: list[Fit], frames: Frames) -> LinkedFit:
    linked = LinkedFit(fits, frames)
    for step in range(-OPENING_STEPS, STEPS):
        if fits[0].robust and step == LEAP:
            linked = _leap(linked)
        fits = _newton_step(linked) if step >= 0 else [moved(fit, slope_at(fit)) for fit in fits]
        linked, steepness = linked._replace(fits=fits), np.empty(len(frames.origins))
        for fit in fits:
            steepness[fit.stack.chambers] = fit.steepness()
        frames = frames.improved(linked.points(), steepness, is_rough=step < 0)
        linked = LinkedFit(fits, frames)
    return linked


def _leap(linked: LinkedFit) -> LinkedFit:
    """Move each member to a distant peak of their posterior, if that peak is higher.

    Newton's method finds only the nearest peak. A rebel has two: one at their end of the scale, and
    one among the moderates.
    """
    places, logs, rates = linked.profiles(ROUGH_RATES)
    best = np.arange(len(logs)), logs.argmax(axis=1)
    places, rates, points = places[best], rates[best], linked.points()
    points = np.where(np.abs(places - points) > LONGEST_STEP, places, points)
    fits = [f._replace(points=f.stack.take(points), rates=f.stack.take(rates)) for f in linked.fits]
    return linked._replace(fits=fits)


def _newton_step(linked: LinkedFit) -> list[Fit]:
    """Move members and roll calls in one step.

    Moving each in turn converges very slowly when the parties are far apart.
    """
    stacks, points = linked.stacks, linked.points()
    lengths, jacobian, _ = linked.frames.steps(points)
    stiffness = linked.frames.links.stiffness(lengths)
    ties = (jacobian.T.multiply(stiffness) @ jacobian).tocsr()
    # A neighbouring term is itself uncertain, so it counts for about half of its link.
    certainties = ties.diagonal() / 2
    slopes, gradients, owns = [], [], []
    for fit in linked.fits:
        slope = slope_at(fit, fit.stack.take(certainties))
        curvature = slope.curvature
        slopes.append(slope)
        gradients.append(
            slope.by_members - curvature.on_members(curvature.solve(slope.by_rollcalls))
        )
        # The prior on slopes favours a stretched scale, but the unit is held fixed. That constraint
        # adds curvature for each member, as a spring would.
        pressure = fit.precisions[:, 1, 0] * fit.steepness() * fit.stack.rollcalls
        spring = np.maximum(pressure / fit.stack.is_member.sum(axis=1), 1)
        owns.append(curvature.own() * (1 + DAMPING) + spring[:, None])
    gradient = by_row(stacks, gradients) - points - jacobian.T @ (stiffness * lengths)
    held = ties + scipy.sparse.diags_array(by_row(stacks, owns))
    step = reshaping(linked, [slope.curvature for slope in slopes], held, gradient)
    step = step.clip(-LONGEST_STEP, LONGEST_STEP)
    return [
        moved(f, slope, f.stack.take(step)) for f, slope in zip(linked.fits, slopes, strict=True)
    ]


def reshaping(
    linked: LinkedFit, curvatures: list[Curvature], held: "scipy.sparse.csr_array", gradient: Vector
) -> Vector:
    """Return the Newton step of the members that neither shifts nor stretches any chamber.

    `held` is the members' curvature with the roll calls held still. Letting those move changes it
    in only a few directions for each chamber. So conjugate gradients need about ten products, which
    cost far less than forming the matrix.
    """
    stacks, chambers, scale = linked.stacks, linked.frames.chambers, held.diagonal() ** -0.5
    shift = _unit(scale, chambers)
    stretch = _unit(_without(scale * linked.points(), shift, chambers), chambers)

    def free(values: Vector) -> Vector:
        return _without(_without(scale * values, shift, chambers), stretch, chambers)

    def product(values: Vector) -> Vector:
        step = scale * values
        given = [
            curvature.on_members(curvature.solve(curvature.on_rollcalls(stack.take(step))))
            for stack, curvature in zip(stacks, curvatures, strict=True)
        ]
        return free(held @ step - by_row(stacks, given))

    marginal = scipy.sparse.linalg.LinearOperator(held.shape, product, dtype=float)
    return (
        scale * scipy.sparse.linalg.cg(marginal, free(gradient), rtol=STEP_TOLERANCE, maxiter=50)[0]
    )


def _unit(values: Vector, chambers: Labels) -> Vector:
    """Give each chamber's part of a vector the length 1."""
    return values / np.sqrt(np.bincount(chambers, values**2))[chambers]


def _without(values: Vector, unit: Vector, chambers: Labels) -> Vector:
    """Take from each chamber's part of a vector what lies along its part of `unit`."""
    return values - unit * np.bincount(chambers, unit * values)[chambers]
