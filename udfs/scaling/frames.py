"""Where each chamber's own scale lies on the common one.

A chamber's *frame* is the origin and the unit of its own scale, on the common one. Its votes say
nothing about either, so they come from three assumptions. The main one is that members who stay
take short steps, which decides nearly all of the change from one term to the next. Over many terms
small errors add up, and two weak priors hold them in check: a newcomer's place is N(0, 1), and roll
calls are about as steep on the common scale in one chamber as in another.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import scipy

from udfs.arrays import Labels, Mask, Matrix, Vector
from udfs.scaling.careers import Links

STEEPNESS_SPREAD = 0.3
"""The prior standard deviation of the log of a chamber's typical slope on the common scale."""


class Steps(NamedTuple):
    lengths: Vector
    by_points: "scipy.sparse.csr_array"
    """The derivatives of the lengths with respect to the members' places, with a row per link."""
    by_frames: "scipy.sparse.csr_array"
    """Their derivatives with respect to all the origins, and then all the log units."""


class Frames(NamedTuple):
    """A place x on a chamber's own scale is `origin + exp(log_unit) * x` on the common one."""

    links: Links
    chambers: Labels
    """The chamber of each row."""
    scales: Labels
    """The scale of each chamber. No link joins two scales."""
    origins: Vector
    log_units: Vector

    def rows(self) -> list[slice]:
        """Return the slice of rows that belongs to each chamber."""
        return [slice(*ends) for ends in pairwise([0, *np.bincount(self.chambers).cumsum()])]

    def conversions(self) -> tuple[Vector, Vector]:
        """Return the offsets and ratios that put earlier places on the later chamber's scale."""
        earlier, later = self.chambers[self.links.earlier], self.chambers[self.links.later]
        offsets = (self.origins[earlier] - self.origins[later]) * np.exp(-self.log_units[later])
        return offsets, np.exp(self.log_units[earlier] - self.log_units[later])

    def steps(self, points: Vector) -> Steps:
        """Measure each step in the geometric mean of the units of its two chambers.

        If steps were measured in the common unit, the fit could shorten all the steps of an era by
        shrinking that era's scale.
        """
        rows, count = np.array([self.links.earlier, self.links.later]), len(self.origins)
        chambers = self.chambers[rows]
        units = np.exp(self.log_units)[chambers]
        by_origins = np.array([[-1], [1]]) / np.sqrt(units.prod(axis=0))
        by_points = by_origins * units
        lengths = (by_origins * self.origins[chambers] + by_points * points[rows]).sum(axis=0)
        by_frames = np.vstack([by_origins, by_points * points[rows] - lengths / 2])
        return Steps(
            lengths,
            _sparse(by_points, rows, len(points)),
            _sparse(by_frames, np.vstack([chambers, chambers + count]), 2 * count),
        )

    def precisions(self) -> Vector:
        """Return the precisions of the priors on the origins, and then on the log units."""
        newcomers = np.bincount(self.chambers, self._is_newcomer())
        return np.append(newcomers, np.full(len(newcomers), STEEPNESS_SPREAD**-2))

    def improved(self, points: Vector, steepness: Vector, is_rough: bool = False) -> "Frames":
        """Take a Gauss-Newton step, given each chamber's mean squared slope on its own scale.

        With `is_rough`, a member's long move is not treated as a jump. Early in the fit, it shows
        only that the frames are still wrong.
        """
        lengths, _, jacobian = self.steps(points)
        stiffness = self.links.stiffness(lengths * (not is_rough))
        common = self.origins[self.chambers] + np.exp(self.log_units)[self.chambers] * points
        expected = np.log(steepness) / 2
        expected -= (np.bincount(self.scales, expected) / np.bincount(self.scales))[self.scales]
        gradient = jacobian.T @ (stiffness * lengths) + np.append(
            np.bincount(self.chambers, common * self._is_newcomer()),
            (self.log_units - expected) / STEEPNESS_SPREAD**2,
        )
        normal = jacobian.T.multiply(stiffness) @ jacobian
        normal += scipy.sparse.diags_array(self.precisions())
        origins, log_units = scipy.sparse.linalg.spsolve(normal.tocsc(), -gradient).reshape(2, -1)
        return self._replace(origins=self.origins + origins, log_units=self.log_units + log_units)

    def _is_newcomer(self) -> Mask:
        return np.bincount(self.links.later, minlength=len(self.chambers)) == 0


def _sparse(values: Matrix, columns: Labels, width: int) -> "scipy.sparse.csr_array":
    """Make a matrix in which row k has `values[:, k]` in `columns[:, k]`."""
    each, count = values.shape
    starts = each * np.arange(count + 1)
    return scipy.sparse.csr_array((values.T.ravel(), columns.T.ravel(), starts), (count, width))
