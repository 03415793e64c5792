"""Draws of all places and frames from a linked fit's posterior, without a Markov chain.

They start as draws from the normal approximation to the whole posterior, which ties each member to
their other terms and, through the roll calls, to their colleagues. Part of a member's spread there
is their own, and would remain if the roll calls were known. That part is then given the shape that
it really has, which may be lopsided or have two peaks.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import scipy

from udfs.arrays import Matrix, Vector
from udfs.scaling.careers import Links, masses
from udfs.scaling.gaussian import normal_draws
from udfs.scaling.item_response import RATES, Curvature, expected_curvature
from udfs.scaling.linked_fit import LinkedFit, reshaping
from udfs.scaling.spatial_voting import Cells
from udfs.scaling.stacks import by_row

DRAWS = 500
SUBDIVISIONS = 6
LEVELS = np.linspace(-4, 4, 33)
"""The standard normal scores at which each member's own quantiles are kept."""
FIRMNESS = 100
# The factor on `_bends`. In simulations, the priors distort the scale at least twice as much as
# that first-order estimate says.
BEND_WEIGHT = 2
STRETCHES = 8


class Posterior(NamedTuple):
    medians: Cells
    rates: Cells
    draws: Cells
    """A row per member, on the scale of their chamber, and a column per draw."""
    origins: Matrix
    """A row per chamber. The first column is the estimate, and the others are draws."""
    units: Matrix


def posterior(linked: LinkedFit, random: np.random.Generator) -> Posterior:
    frames, size = linked.frames, len(linked.frames.chambers)
    quantiles = _own_quantiles(linked)
    curvatures = list(map(expected_curvature, linked.fits))
    rest = _rest_of_precision(linked)
    held = rest[:size, :size] + scipy.sparse.diags_array(
        by_row(linked.stacks, [curvature.own() for curvature in curvatures]).astype(float)
    )
    errors = _normal_errors(linked, curvatures, rest, random)
    own_variances = _chain_variances(held, frames.links)
    bends = _bends(linked, curvatures, held)
    bending = random.permutation(scipy.special.ndtri((np.arange(DRAWS) + 0.5) / DRAWS))

    medians, draws = quantiles[:, len(LEVELS) // 2], np.empty((size, DRAWS), np.float32)
    for rows in frames.rows():
        straight = _reshaped(errors[rows], own_variances[rows], quantiles[rows])
        draws[rows] = _bent(straight, medians[rows], bends[rows], bending)
    rates = by_row(linked.stacks, [fit.rates for fit in linked.fits])
    moves = np.hstack([np.zeros((len(errors) - size, 1)), errors[size:], -errors[size:]])
    origins, log_units = np.split(np.append(frames.origins, frames.log_units)[:, None] + moves, 2)
    return Posterior(medians, rates, draws, origins, np.exp(log_units))


def _own_quantiles(linked: LinkedFit) -> Cells:
    """Return each member's quantiles at the LEVELS."""
    places, logs, _ = linked.profiles(RATES)
    quantiles = np.empty((len(logs), len(LEVELS)), np.float32)
    knots = np.arange(places.shape[1])
    for rows in (stack.rows for stack in linked.stacks):
        grid = places[rows[0]]
        fine = np.interp(np.linspace(0, knots[-1], knots[-1] * SUBDIVISIONS + 1), knots, grid)
        spline = scipy.interpolate.CubicSpline(grid, np.eye(len(grid)))(fine).T
        shares = masses(logs[rows] @ spline + np.log(np.gradient(fine)))
        below = shares.cumsum(axis=1) - shares / 2
        levels = scipy.special.ndtr(LEVELS)
        quantiles[rows] = [np.interp(levels, own, fine) for own in below]
    return quantiles


def _rest_of_precision(linked: LinkedFit) -> "scipy.sparse.csr_array":
    """Return what the links and the priors say of all places, origins and log units, in turn."""
    frames, links, points = linked.frames, linked.frames.links, linked.points()
    lengths, by_points, by_frames = frames.steps(points)
    weights = 1 / (links.chances_given(lengths) * links.variances).sum(axis=0)
    jacobian = scipy.sparse.hstack([by_points, by_frames], "csr")
    priors = np.append(np.ones(len(points)), frames.precisions())
    return (jacobian.T.multiply(weights) @ jacobian + scipy.sparse.diags_array(priors)).tocsr()


def _normal_errors(
    linked: LinkedFit,
    curvatures: list[Curvature],
    rest: "scipy.sparse.csr_array",
    random: np.random.Generator,
) -> Cells:
    """Draw half of the errors. The other half are their mirror images."""
    chambers = linked.frames.chambers
    # Each chamber's block has its members, and then its origin and its log unit.
    order = np.append(chambers, np.tile(np.unique(chambers), 2)).argsort(kind="stable")
    noise = random.standard_normal((len(order), DRAWS // 2), np.float32)
    return normal_draws(_blocks(linked, curvatures), rest[order][:, order], noise)[order.argsort()]


def _chain_variances(precision: "scipy.sparse.csr_array", links: Links) -> Vector:
    """Return the diagonal of the inverse, by eliminating along each career from both ends."""
    diagonal, waves = precision.diagonal(), links.waves()
    past, future = diagonal.copy(), diagonal.copy()
    ties = precision[links.earlier, links.later] ** 2 if len(links.later) else np.empty(0)
    for wave in waves:
        past[links.later[wave]] -= ties[wave] / past[links.earlier[wave]]
    for wave in reversed(waves):
        future[links.earlier[wave]] -= ties[wave] / future[links.later[wave]]
    return 1 / (past + future - diagonal)


def _blocks(linked: LinkedFit, curvatures: list[Curvature]) -> Iterator[Matrix]:
    """Yield each chamber's curvature, with zeros for its frame, of which votes say nothing."""
    layers = {
        chamber: (curvature, layer, size)
        for stack, curvature in zip(linked.stacks, curvatures, strict=True)
        for layer, (chamber, size) in enumerate(
            zip(stack.chambers, stack.is_member.sum(axis=1), strict=True)
        )
    }
    for _, (curvature, layer, size) in sorted(layers.items()):
        marginal, design = (
            curvature.marginal(layer)[:size, :size],
            curvature.design[layer, :, :size].astype(float),
        )
        block = np.zeros((size + 2, size + 2))
        # Shifting or stretching all the places together is the frame's job. Add a high precision in
        # those two directions, so that the places do not do it as well.
        block[:size, :size] = (
            marginal + FIRMNESS * (marginal.diagonal().mean() + 1) / size * design.T @ design
        )
        yield block


def _reshaped(errors: Cells, own_variances: Vector, quantiles: Cells) -> Cells:
    """Return draws from normal errors and their mirror images."""
    variances = np.mean(errors**2, axis=1, keepdims=True)
    scores = errors / np.sqrt(variances)
    shared = np.maximum(variances - own_variances[:, None].astype(np.float32), 0) * scores**2
    middle = len(LEVELS) // 2
    medians = quantiles[:, middle, None]
    scores = np.hstack([scores, -scores])
    position = (scores * np.float32(middle / LEVELS[-1]) + middle).clip(0, len(LEVELS) - 1.001)
    whole = np.floor(position)
    index = whole.astype(np.intp) + len(LEVELS) * np.arange(len(errors))[:, None]
    low = quantiles.take(index)
    own = low + (position - whole) * (quantiles.take(index + 1) - low) - medians
    return medians + np.copysign(np.sqrt(own**2 + np.tile(shared, 2)), scores)


def _bends(
    linked: LinkedFit, curvatures: list[Curvature], held: "scipy.sparse.csr_array"
) -> Vector:
    """Return how far the robust model's priors on the roll calls may have moved each member.

    Few votes fix the width of a gap between blocs, so those priors bend the scale, though not the
    order. They are a convenience and not knowledge, so the bend counts as doubt about the scores.
    """
    pulls = [
        curvature.on_members(curvature.solve(fit.robust * fit.precisions * fit.lines))
        for fit, curvature in zip(linked.fits, curvatures, strict=True)
    ]
    return BEND_WEIGHT * reshaping(linked, curvatures, held, by_row(linked.stacks, pulls))


def _bent(draws: Cells, medians: Cells, bends: Vector, bending: Vector) -> Cells:
    """Bend each draw of a chamber by its multiple of the `bends`.

    Each stretch of the axis grows or shrinks by a factor, so that no bend can fold the order.
    """
    edges, length = np.linspace(medians.min(), medians.max(), STRETCHES + 1, retstep=True)
    covered = np.clip(medians[:, None] - edges[:-1], 0, length)
    centred = covered - covered.mean(axis=0)
    growth = np.linalg.solve(
        centred.T @ centred + length**2 / 10 * np.eye(STRETCHES), bends @ centred
    )
    factors = np.exp(np.outer(growth.clip(-1, 1), bending), dtype=np.float32)
    own_factors = factors[edges[1:-1].searchsorted(medians)]
    return (
        draws
        + centred.astype(np.float32) @ (factors - 1)
        + (draws - medians[:, None]) * (own_factors - 1)
    )
