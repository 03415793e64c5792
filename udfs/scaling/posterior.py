"""Draws of the members' places from a fitted model's posterior, without a Markov chain.

A draw is the sum of two parts. The member's own part comes from their exact posterior given the
roll calls, which may be lopsided or have two peaks. The shared part is normal, and is what the
doubt about the roll calls adds.
"""

from typing import NamedTuple

import numpy as np
import scipy

from udfs.arrays import Signs, Vector
from udfs.scaling.item_response import Curvature, Fit, expected_curvature, likelihoods, reshaping
from udfs.scaling.spatial_voting import Cells

DRAWS = 1000
SUBDIVISIONS = 6
FLATTEST = 1e-5
# In simulation the scale bends two or more times as far as a first-order estimate says.
BEND_WEIGHT = 2


class Posterior(NamedTuple):
    """On the scale of the fit."""

    medians: Vector
    rates: Vector
    draws: Cells
    """A row per draw and a column per member."""
    bends: Cells
    """How far the robust model's priors on the roll calls may have moved each member.

    Few votes fix the width of a gap between blocs, so those priors bend the scale, though not the
    order. They are a convenience and not knowledge, so the bend counts as doubt about the scores.
    """


def posterior(signs: Signs, fit: Fit, random: np.random.Generator) -> Posterior:
    places, logs, rates = likelihoods(signs, fit)
    rates = (_masses(places, logs) * rates).sum(axis=1)
    # Off-axis votes are not really coin tosses, so they can mislead. In real chambers this discount
    # lets two halves of the roll calls confirm each other as often for rebels as for anyone.
    logs = (logs - logs.max(axis=1, keepdims=True)) * (1 - rates[:, None]) ** 2
    knots = np.arange(len(places))
    fine = np.interp(np.linspace(0, knots[-1], knots[-1] * SUBDIVISIONS + 1), knots, places)
    masses = _masses(
        fine, logs @ scipy.interpolate.CubicSpline(places, np.eye(len(places)))(fine).T
    )
    levels = (np.arange(DRAWS) + 0.5) / DRAWS
    below = masses.cumsum(axis=1) - masses / 2
    own = np.array([np.interp(levels, shares, fine) for shares in below])
    curvature = expected_curvature(signs, fit)
    draws = random.permuted(own, axis=1).astype(np.float32).T + _shared_part(curvature, random)
    curvature = curvature._replace(own=curvature.own * (1 + FLATTEST))
    pull = curvature.coupling @ curvature.whiten(fit.precisions * fit.lines)
    bends = fit.robust * BEND_WEIGHT * reshaping(curvature, fit.points, pull)
    return Posterior(own[:, DRAWS // 2], rates, draws, bends)


def _masses(places: np.ndarray, logs: np.ndarray) -> np.ndarray:
    """Return each member's posterior probability of each place, under a standard normal prior."""
    logs = logs - places**2 / 2
    masses = np.exp((logs - logs.max(axis=1, keepdims=True)).clip(-30, 0)) * np.gradient(places)
    return masses / masses.sum(axis=1, keepdims=True)


def _shared_part(curvature: Curvature, random: np.random.Generator) -> Cells:
    """Draw from the members' covariance, less what it would be if the roll calls were known."""
    scale = curvature.own**-0.5
    values, vectors = scipy.linalg.eigh(curvature.marginal() * scale * scale[:, None], driver="evd")
    spreads = np.sqrt(1 / np.clip(values + FLATTEST, FLATTEST, 1) - 1)
    # The symmetric root does not depend on the signs that the eigenvectors happen to get.
    root = (vectors * spreads) @ vectors.T * scale
    half = random.standard_normal((DRAWS // 2, len(root)), np.float32) @ root
    return np.vstack([half, -half])
