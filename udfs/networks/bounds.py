"""A certified upper bound on the modularity of every partition of a network.

Write a partition as X, with X_ij = 1 where i and j are together, so that Q = <B / 2m, X>. Every
such X is positive semidefinite, lies in [0, 1], and obeys the triangle inequalities
X_ij + X_jk - X_ik <= 1. ADMM looks for multipliers of these constraints, and `certify` turns any
multipliers into a bound: how well ADMM did decides how tight it is, never whether it holds.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy.linalg import eigh
from scipy.sparse import csr_array

from udfs.arrays import Matrix
from udfs.networks.partition_search import without_diagonal

Floats: TypeAlias = NDArray[np.floating]

PROVEN_GAP = 1e-4
# A relative gap cannot close when the best modularity is 0.
NEGLIGIBLE = 1e-8

ROUNDS = 15
STEPS_PER_ROUND = 20
RELAXATION = 1.6
MULTIPLIER_STEPS = 2
# Projected gradient ascent converges with any step below 2 / (the curvature's bound).
MULTIPLIER_STEP_SIZE = 1.9
MATCHINGS = 16
MIN_VIOLATION = 1e-3
NEW_TRIANGLES_PER_PAIR = 0.15


class Triangles(NamedTuple):
    cells: NDArray[np.int64]
    """A row per inequality: where X_ij, X_jk and X_ik are in the flattened X."""
    multipliers: Floats

    def constraints(self, size: int) -> csr_array:
        signs = np.tile(np.array([1, 1, -1], dtype=self.multipliers.dtype), len(self.cells))
        rows = np.arange(0, self.cells.size + 1, 3)
        return csr_array((signs, self.cells.ravel(), rows), shape=(len(self.cells), size * size))


NO_TRIANGLES = Triangles(np.empty((0, 3), dtype=np.int64), np.empty(0, dtype=np.float32))


def is_proven(found: float, bound: float) -> bool:
    """Say whether no partition can beat the modularity `found` by 0.01% or more."""
    return bound - found < max(PROVEN_GAP * found, NEGLIGIBLE)


def upper_bound(matrix: Matrix, found: float, seed: int, rounds: int = ROUNDS) -> float:
    """Return a number that no partition's modularity exceeds.

    `found`, the best modularity known, only ends the work early once it is proven.

    No partition of two separate pairs beats the pairs themselves:

    >>> from udfs.networks.modularity import modularity_matrix
    >>> round(upper_bound(modularity_matrix(np.kron(np.eye(2), [[0, 1], [1, 0]])), 0.5, seed=1), 3)
    0.5
    """
    bound = certify(matrix, -matrix, NO_TRIANGLES)
    if is_proven(found, bound):
        return bound
    random = np.random.default_rng(seed)
    ties = without_diagonal(matrix)
    scale = float(np.linalg.norm(ties)) / len(ties)
    weights = (ties / scale).astype(np.float32)
    together, dual, triangles = _into_box(weights), np.zeros_like(weights), NO_TRIANGLES
    for _ in range(rounds):
        together, dual, triangles = _admm(weights, together, dual, triangles)
        # ADMM charges each multiplier to both X_ij and X_ji.
        scaled = triangles._replace(multipliers=2 * scale * triangles.multipliers)
        bound = min(bound, certify(matrix, scale * dual, scaled))
        if is_proven(found, bound):
            break
        triangles = _renew(triangles, together, random)
    return bound


def certify(matrix: Matrix, dual: Floats, triangles: Triangles) -> float:
    """Return the bound that any symmetric `dual` and non-negative multipliers λ give.

    With FF' the semidefinite part of `dual` and W = B / 2m + FF' - Σ λ (the inequality's left
    side), no partition exceeds Σ λ + trace(W) + the sum of W's positive off-diagonal entries.
    """
    size = len(matrix)
    # FF' is semidefinite whatever F is, so the eigensolver's errors need no allowance.
    factor = _semidefinite_factor(dual).astype(np.float64)
    multipliers = triangles.multipliers.astype(np.float64)
    shifted = matrix + factor @ factor.T - _penalty(triangles.constraints(size), multipliers) / 2
    bound = multipliers.sum() + np.trace(shifted) + np.maximum(without_diagonal(shifted), 0).sum()
    # A term that passes through k operations is off by under k·eps of its size. The 2 is the size
    # of the terms of B / 2m, so the rounding in `matrix` itself is covered too.
    operations = (size + 4) ** 2 + len(multipliers)
    magnitude = 2 + np.square(np.abs(factor).sum(axis=0)).sum() + 4 * multipliers.sum()
    return float(bound + operations * np.finfo(np.float64).eps * magnitude)


def _admm(
    weights: Floats, together: Floats, dual: Floats, triangles: Triangles
) -> tuple[Floats, Floats, Triangles]:
    """Project in turn on the semidefinite cone and, roughly, on the linear constraints."""
    cells, multipliers = triangles
    constraints = triangles.constraints(len(weights))
    crowding = np.bincount(cells.ravel())[cells].sum(axis=1, dtype=np.float32)
    penalty = _penalty(constraints, multipliers)
    for _ in range(STEPS_PER_ROUND):
        factor = _semidefinite_factor(together - dual)
        dual = dual + RELAXATION * (factor @ factor.T) + (1 - RELAXATION) * together
        target = dual + weights
        for _ in range(MULTIPLIER_STEPS):
            excess = constraints @ _into_box(target - penalty).ravel() - 1
            multipliers = np.maximum(multipliers + MULTIPLIER_STEP_SIZE * excess / crowding, 0)
            penalty = _penalty(constraints, multipliers)
        together = _into_box(target - penalty)
        dual -= together
    return together, dual, Triangles(cells, multipliers)


def _renew(triangles: Triangles, together: Floats, random: np.random.Generator) -> Triangles:
    """Drop the slack inequalities, and add the most violated of a sample of the n³ / 2."""
    size = len(together)
    members = np.arange(size)
    corners, violations = [], []
    for _ in range(MATCHINGS):
        partner = random.permutation(size)
        excess = together + together[:, partner] - together[members, partner] - 1
        j, i = np.nonzero(excess > MIN_VIOLATION)
        corners.append(np.column_stack([i, j, partner[i]]))
        violations.append(excess[j, i])
    worst = np.argsort(-np.concatenate(violations), kind="stable")
    new = np.concatenate(corners)[worst[: int(NEW_TRIANGLES_PER_PAIR * size * size / 2) + size]]
    ends = new[:, [1, 2, 0]]
    cells = np.minimum(new, ends) * size + np.maximum(new, ends)
    binds = triangles.multipliers > 0
    return Triangles(
        np.concatenate([triangles.cells[binds], cells]),
        np.pad(triangles.multipliers[binds], (0, len(cells))),
    )


def _penalty(constraints: csr_array, multipliers: Floats) -> Floats:
    size = round(constraints.shape[1] ** 0.5)
    upper = (constraints.T @ multipliers).reshape(size, size)
    return upper + upper.T


def _into_box(values: Floats) -> Floats:
    boxed = np.clip(values, 0, 1)
    np.fill_diagonal(boxed, 1)
    return boxed


def _semidefinite_factor(symmetric: Floats) -> Floats:
    values, vectors = eigh(symmetric, driver="evd")
    return vectors[:, values > 0] * np.sqrt(values[values > 0])
