"""Whether a party votes as two factions, or only as one crowd with two ends."""

from functools import cache
from typing import NamedTuple

import numpy as np
import scipy

from udfs.arrays import Labels, Mask, Matrix, Signs, Vector
from udfs.ballots import halves
from udfs.networks.agreement import agreement_matrix
from udfs.networks.fitting import search_matrix
from udfs.networks.modularity import modularity, modularity_matrix, number_by_size

MIN_ROLLCALLS = 20
"""With fewer contested roll calls, chance alone makes sharp groups."""
MIN_FACTION_SIZE = 3
NULL_SAMPLES = 999
SIGNIFICANCE = 0.05
MIN_GAP = 0.1
"""In a large party even a trivial split is significant, so it must also show on 1 vote in 10."""


class Split(NamedTuple):
    sides: Labels
    """1 for the larger side, 2 for the other."""
    agreement_gap: float
    """Mean agreement within the sides less that between them."""
    separation: float
    """The share of the variance along the party's main axis that lies between the sides."""
    p_bell: float
    """How often a party of the same size, normally distributed along it, is cut as cleanly."""
    p_even: float
    """The same for a party spread evenly: a harder test, which asks for a dip between the sides."""
    modularity: float
    inside_agreement: list[float]
    """Per side, the mean agreement of two of its members."""
    outside_agreement: float
    is_cohesive: bool
    """Whether each side agrees more with itself than with the other, and most of its members do."""

    @property
    def verdict(self) -> str:
        """'distinct' for two camps, 'graded' for wings that may shade together, else 'none'."""
        if self.agreement_gap < MIN_GAP or self.p_bell > SIGNIFICANCE or not self.is_cohesive:
            return "none"
        # Roll calls tell extremists apart badly, which flattens a wide bell toward an even spread.
        return "distinct" if self.p_even <= SIGNIFICANCE else "graded"


def best_split(signs: Signs, seed: int) -> Split | None:
    """Cut a party in two along its main line of disagreement, and test the cut.

    Any spread of opinion can be cut, and the cut repeats on other roll calls, so neither positive
    modularity nor stability shows a faction. The nulls are instead parties with one hump along
    that line. Returns None for too few members or roll calls, or if all vote alike.

    >>> split = best_split(np.repeat([[1, 1], [1, -1]], 4, axis=0).repeat(10, axis=1), seed=0)
    >>> split.sides, split.agreement_gap, split.verdict
    (array([1, 1, 1, 1, 2, 2, 2, 2]), 0.5, 'distinct')
    """
    (size, rollcalls), signs = signs.shape, halves(signs)
    is_divided = (signs > 0).any(axis=0) & (signs < 0).any(axis=0)
    if size < 2 * MIN_FACTION_SIZE or rollcalls < MIN_ROLLCALLS or not is_divided.any():
        return None
    adjacency = agreement_matrix(signs)
    positions = _positions(signs, adjacency)
    if np.ptp(positions) == 0:
        return None
    order = np.argsort(positions, kind="stable")
    separations = _separations(positions[order])
    is_upper = np.argsort(order) >= separations.argmax() + MIN_FACTION_SIZE
    sides = number_by_size(is_upper.astype(np.int64))
    is_same = sides[:, None] == sides
    # Rebels from opposite ends are alike only in leaving the rest, and are no faction.
    ties = [closeness(adjacency, sides == side) for side in (1, 2)]
    leanings = [inside - outside for inside, outside in ties]
    between = float(adjacency[~is_same].mean())
    within = adjacency[is_same].sum() / (is_same.sum() - size)
    as_clean = np.sum(_null_separations(size, seed) >= separations.max(), axis=1)
    p_bell, p_even = ((as_clean + 1) / (NULL_SAMPLES + 1)).tolist()
    return Split(
        sides=sides,
        agreement_gap=float(within - between),
        separation=float(separations.max()),
        p_bell=p_bell,
        p_even=p_even,
        modularity=modularity(modularity_matrix(adjacency), sides),
        inside_agreement=[float(inside.mean()) for inside, _ in ties],
        outside_agreement=between,
        is_cohesive=all(own.mean() > 0 and np.median(own) > 0 for own in leanings),
    )


def closeness(adjacency: Matrix, is_member: Mask) -> tuple[Vector, Vector]:
    """Return each member's mean agreement with the others of their group, and with the rest."""
    ties = adjacency[is_member]
    return ties[:, is_member].sum(axis=1) / (len(ties) - 1), ties[:, ~is_member].mean(axis=1)


def _positions(signs: Signs, adjacency: Matrix) -> Vector:
    """Return how much more often than the party each member votes with one end of it.

    The leading eigenvector only says which way each roll call points. As a scale it would bunch
    members at both ends, and make an even spread look like two camps.
    """
    # A zero diagonal lowers every eigenvalue, and leaves a cohesive party no positive one.
    matrix, last = search_matrix(adjacency, self_agreement=1), len(adjacency) - 1
    axis = scipy.linalg.eigh(matrix, subset_by_index=(last, last))[1][:, 0]
    is_cast = signs != 0
    deviations = is_cast * (signs - signs.sum(axis=0) / np.maximum(is_cast.sum(axis=0), 1))
    # Rounding keeps a roll call that points neither way from counting on floating-point noise.
    directions = np.sign(np.round(axis @ deviations, 9))
    return deviations @ directions / np.maximum(is_cast.sum(axis=1), 1)


def _separations(positions: Matrix) -> Matrix:
    """Return between-side over total variance for each allowed cut of each sorted row."""
    size = positions.shape[-1]
    centred = positions - positions.mean(axis=-1, keepdims=True)
    below = np.arange(MIN_FACTION_SIZE, size - MIN_FACTION_SIZE + 1)
    between = centred.cumsum(axis=-1)[..., below - 1] ** 2 * size / (below * (size - below))
    return between / (centred**2).sum(axis=-1, keepdims=True)


@cache
def _null_separations(size: int, seed: int) -> Matrix:
    """Return the best cuts of bell-shaped parties in one row, and of even ones in another."""
    random, shape = np.random.default_rng(seed), (NULL_SAMPLES, size)
    samples = random.standard_normal(shape), random.random(shape)
    return np.array([_separations(np.sort(sample)).max(axis=1) for sample in samples])
