"""Ideal points in one dimension, for one chamber or for all the chambers of a history."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np
import pandas as pd

from udfs.arrays import Labels, Mask, Matrix, Signs, Vector
from udfs.scaling.careers import Links, career_links
from udfs.scaling.frames import Frames
from udfs.scaling.item_response import first_axis, starting_fit
from udfs.scaling.joining import directions, join
from udfs.scaling.linked_fit import fit_linked
from udfs.scaling.posterior import posterior
from udfs.scaling.scalable import UnscalableError, scalable
from udfs.scaling.spatial_voting import Cells
from udfs.scaling.stacks import stacked

MIN_MEMBERS = 5
NO_AXIS = "The votes line the members up no better than chance would."


class IdealPoints(NamedTuple):
    """A chamber on its own scale. After the masks, arrays cover only what those keep."""

    is_scaled: Mask
    is_used: Mask
    robust: bool
    scores: Vector
    off_axis_rates: Vector
    intercepts: Vector
    slopes: Vector
    draws: Cells
    """A row per member and a column per draw. Each draw has mean 0 and standard deviation 1."""

    def margins(self) -> Matrix:
        """Return members by roll calls: positive where a yea is the likelier vote."""
        return self.intercepts + np.outer(self.scores, self.slopes)


class History(NamedTuple):
    chambers: dict[int, IdealPoints]
    refusals: dict[int, str]
    """Why each of the other chambers could not be scaled."""
    members: pd.DataFrame
    """Those who were scaled, with their `scale` and its `direction`, and their `first_axis`: the
    rough place at which the fit started, which owes nothing to their other terms."""
    links: Links
    """They count the rows of `members`."""
    origins: Matrix
    """A row per scaled chamber. The first column is the estimate, and the others are draws."""
    units: Matrix
    """The same. A score s is `origin + unit * s` on the common scale."""


class _Start(NamedTuple):
    is_scaled: Mask
    is_used: Mask
    signs: Signs
    points: Cells


def ideal_points(
    signs: Signs, leanings: Vector | None = None, robust: bool = True, seed: int = 0
) -> IdealPoints:
    """Scale one chamber alone, as `linked_ideal_points` does, or raise UnscalableError.

    >>> votes = np.tile(np.where(np.arange(6)[:, None] > np.arange(5), 1, -1), 8).astype(np.int8)
    >>> ideal_points(votes, np.arange(6.0)).scores.argsort().tolist()
    [0, 1, 2, 3, 4, 5]
    """
    members = pd.DataFrame({"person": range(len(signs))}).assign(
        chamber=0, term=0, arrival=0, party=0, leaning=np.nan if leanings is None else leanings
    )
    history = linked_ideal_points({0: signs}, members, 1.0, robust, seed)
    if history.refusals:
        raise UnscalableError(history.refusals[0])
    return history.chambers[0]


def linked_ideal_points(
    chambers: Mapping[int, Signs],
    members: pd.DataFrame,
    step: float,
    robust: bool = True,
    seed: int = 0,
) -> History:
    """Scale chambers together from their contested roll calls. They come in order of time.

    `members` has a row for each row of each chamber, in the same order, with the `chamber`'s key,
    the `person`, and what `career_links` and `directions` need. `step` is the standard deviation
    of a person's move in one term, in those of the chamber. Chambers that too few people tie
    together are on separate scales. On each, common scores have mean 0 and standard deviation 1.
    """
    starts, refusals = _starts(chambers)
    is_scaled = np.zeros(len(members), bool)
    for key, start in starts.items():
        is_scaled[members["chamber"].to_numpy() == key] = start.is_scaled
    members = members[is_scaled]
    people, numbers = (pd.factorize(members[name])[0] for name in ("person", "chamber"))
    links = career_links(members, people, step)
    if not starts:
        return History({}, refusals, members, links, np.empty((0, 1)), np.empty((0, 1)))

    points = np.concatenate([start.points for start in starts.values()])
    leanings = members["leaning"].to_numpy(float, na_value=np.nan)
    scales, turns = join(numbers, people, points, leanings, links)
    # A career that passes through two scales is a separate career on each.
    links = career_links(members, people * len(scales) + scales[numbers], step)
    stacks = stacked([start.signs for start in starts.values()])
    fits, frames = linked = fit_linked(
        [starting_fit(stack, stack.take(points * turns[numbers]), robust) for stack in stacks],
        Frames(links, numbers, scales, np.zeros(len(scales)), np.zeros(len(scales))),
    )
    medians, rates, draws, origins, units = posterior(linked, np.random.default_rng(seed))
    members = members.assign(scale=scales[numbers])
    signs, sources = directions(members, numbers, medians)

    lines = {
        number: layer.astype(np.float64)
        for fit in fits
        for number, layer in zip(fit.stack.chambers, fit.lines, strict=True)
    }
    scaled = {}
    for number, ((key, start), rows) in enumerate(zip(starts.items(), frames.rows(), strict=True)):
        sign, twins = int(signs[scales[number]]), _twins(start.signs, medians[rows])
        means, spreads = draws[rows].mean(axis=0), draws[rows].std(axis=0)
        mean, spread = means.mean(dtype=np.float64), np.median(spreads).item()
        draws[rows] = (draws[rows] - means) / (sign * spreads)
        intercepts, slopes = lines[number][:, : start.signs.shape[1]]
        scaled[key] = IdealPoints(
            start.is_scaled,
            start.is_used,
            robust,
            scores=sign * (medians[rows][twins] - mean) / spread,
            off_axis_rates=rates[rows][twins].astype(np.float64),
            intercepts=intercepts + mean * slopes,
            slopes=sign * spread * slopes,
            draws=draws[rows],
        )
        origins[number] = sign * (origins[number] + units[number] * mean)
        units[number] *= spread
    _standardize(origins, units, scales, np.bincount(numbers))
    first_axes = points * (turns * signs[scales])[numbers]
    members = members.assign(direction=sources[scales[numbers]], first_axis=first_axes)
    return History(scaled, refusals, members, links, origins, units)


def _starts(chambers: Mapping[int, Signs]) -> tuple[dict[int, _Start], dict[int, str]]:
    """Return what can be scaled of each chamber, with its first axis, or else the reason."""
    kept, refusals = [], {}
    for key, signs in chambers.items():
        try:
            is_scaled, is_used = scalable(signs, MIN_MEMBERS)
            kept.append((key, is_scaled, is_used, signs[is_scaled][:, is_used]))
        except UnscalableError as error:
            refusals[key] = str(error)
    starts = {}
    for stack in stacked([signs for *_, signs in kept]):
        for number, points, has_axis in zip(stack.chambers, *first_axis(stack), strict=True):
            key, is_scaled, is_used, signs = kept[number]
            if has_axis:
                starts[key] = _Start(is_scaled, is_used, signs, points[: len(signs)])
            else:
                refusals[key] = NO_AXIS
    return {key: starts[key] for key in chambers if key in starts}, refusals


def _twins(signs: Signs, medians: Cells) -> Labels:
    """Return for each member the first who cast the very same votes and has the same place.

    Rounding must not tell such members apart, though their other terms may.
    """
    seen: dict[bytes, int] = {}
    firsts = np.array([seen.setdefault(votes.tobytes(), row) for row, votes in enumerate(signs)])
    return np.where(np.abs(medians - medians[firsts]) < 1e-3, firsts, np.arange(len(signs)))


def _standardize(origins: Matrix, units: Matrix, scales: Labels, sizes: Labels) -> None:
    """Give the members of each scale mean 0 and standard deviation 1 in every draw, in place."""
    for scale in np.unique(scales):
        own = scales == scale
        origins[own] -= np.average(origins[own], 0, sizes[own])
        spread = np.sqrt(np.average(origins[own] ** 2 + units[own] ** 2, 0, sizes[own]))
        origins[own] /= spread
        units[own] /= spread
