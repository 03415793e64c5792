"""How a person's place changes from one term to the next.

A step is normal, and is measured in the standard deviations of the two chambers that it joins.
Very rarely it is a jump, which may cross the chamber. For someone who changes party, a jump is as
likely as not. So the votes of a real convert are believed, and a mere change of label costs little.
"""

from typing import NamedTuple

import numpy as np
import pandas as pd

from udfs.arrays import Labels, Mask, Matrix, Vector
from udfs.scaling.spatial_voting import Cells

JUMP_SIZE = 1.0
# The prior chance of a jump within a party. It is tiny because votes are far less independent than
# the model assumes. At one in a hundred, a few days of votes on one issue would pass for a
# conversion.
JUMP_CHANCE = 1e-6
SWITCHERS_JUMP_CHANCE = 0.5


class Links(NamedTuple):
    """The steps of all careers. A link joins a person's row in one chamber to their next row."""

    earlier: Labels
    later: Labels
    turns: Labels
    """How many rows of the career come before `earlier`."""
    chances: Matrix
    """Each link's prior chances of an ordinary step, in the first row, and of a jump."""
    variances: Matrix
    """The variances of an ordinary step, in the first row, and of a jump."""

    def waves(self) -> list[Labels]:
        """Return the numbers of everyone's first link, then of everyone's second, and so on."""
        order = self.turns.argsort(kind="stable")
        return np.split(order, np.flatnonzero(np.diff(self.turns[order])) + 1)

    def last_regular(self, is_special: Mask) -> Labels:
        """Return each link's `earlier` row, passing over special ones while an older row exists."""
        found = np.full(len(is_special), -1)
        for wave in self.waves():
            rows = self.earlier[wave]
            is_passed_over = is_special[rows] & (found[rows] >= 0)
            found[self.later[wave]] = np.where(is_passed_over, found[rows], rows)
        return found[self.later]

    def chances_given(self, steps: Vector) -> Matrix:
        """Return the chances of an ordinary step and of a jump, given the step's length."""
        return masses(np.log(self.chances / self.variances**0.5) - steps**2 / self.variances / 2, 0)

    def stiffness(self, steps: Vector) -> Vector:
        """Return each link's expected precision, given the length of its step."""
        return (self.chances_given(steps) / self.variances).sum(axis=0)


def career_links(members: pd.DataFrame, people: Labels, step: float) -> Links:
    """Link each person's rows, in order of `term` and then of `arrival`. They also have a `party`.

    Here the first person serves three times, sits out a term and comes back in another party:

    >>> members = pd.DataFrame({"term": [1, 1, 2, 4], "arrival": 0, "party": list("abac")})
    >>> links = career_links(members, np.array([0, 1, 0, 0]), step=0.5)
    >>> links.earlier, links.later, links.variances[0], links.chances[1].round(2)
    (array([0, 2]), array([2, 3]), array([0.25, 0.5 ]), array([0. , 0.5]))
    """
    terms, parties = members["term"].to_numpy(np.int64), pd.factorize(members["party"])[0]
    order = np.lexsort([members["arrival"].to_numpy(), terms, people])
    turns = np.arange(len(order)) - np.searchsorted(people[order], people[order])
    is_linked = turns[1:] > 0
    earlier, later = order[:-1][is_linked], order[1:][is_linked]
    jumps = np.where(parties[earlier] == parties[later], JUMP_CHANCE, SWITCHERS_JUMP_CHANCE)
    drifts = step**2 * np.maximum(terms[later] - terms[earlier], 1)
    chances, variances = np.array([1 - jumps, jumps]), np.array([drifts, drifts + JUMP_SIZE**2])
    return Links(earlier, later, turns[:-1][is_linked], chances, variances)


def career_priors(
    links: Links, places: Cells, logs: Cells, offsets: Vector, ratios: Vector
) -> Cells:
    """Return by row and place the log of the density that the rest of the career gives it.

    `logs` has what the row's own chamber says of each place. A place x in the earlier chamber of
    a link is `offset + ratio * x` in the later one. One pass carries the evidence forward through
    all careers at once, as a mean and a variance, and another carries it back.
    """
    widths = np.gradient(places, axis=1)
    weights = logs + np.log(widths)
    waves = links.waves()
    chances, variances = np.array([links.chances, links.variances], np.float32)[..., None]

    def carry(waves: list[Labels], sources: Labels, targets: Labels, *conversion: Vector) -> Cells:
        priors = np.zeros_like(places)
        offsets, ratios = np.array(conversion, np.float32)[..., None]
        for wave in waves:
            rows, ratio = sources[wave], ratios[wave]
            shares = masses(weights[rows] + priors[rows])
            mean = np.vecdot(shares, places[rows])[:, None]
            doubt = np.vecdot(shares, (places[rows] - mean) ** 2 + widths[rows] ** 2 / 12)[:, None]
            spreads = (variances[:, wave] + doubt * ratio) * ratio
            squares = (places[targets[wave]] - offsets[wave] - ratio * mean) ** 2
            densities = np.exp(np.maximum(squares / (-2 * spreads), -60))
            priors[targets[wave]] = np.log((chances[:, wave] / spreads**0.5 * densities).sum(0))
        return priors

    forward = carry(waves, links.earlier, links.later, offsets, ratios)
    return forward + carry(waves[::-1], links.later, links.earlier, -offsets / ratios, 1 / ratios)


def masses(logs: np.ndarray, axis: int = -1) -> np.ndarray:
    """Turn logarithms into probabilities that add up to 1."""
    # The floor keeps out subnormal numbers, on which arithmetic is slow.
    odds = np.exp(np.maximum(logs - logs.max(axis, keepdims=True), -30))
    return odds / odds.sum(axis, keepdims=True)
