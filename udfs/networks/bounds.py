"""A certified upper bound on the modularity of every partition of a network.

Write a partition as X, with X_ij = 1 where i and j are together, so that Q = <B / 2m, X>. Every
such X is positive semidefinite, lies in [0, 1], and obeys the triangle inequalities
X_ij + X_jk - X_ik <= 1. ADMM looks for multipliers of these constraints, and `certify` turns any
multipliers into a bound: how well ADMM did decides how tight it is, never whether it holds.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
import scipy
from numpy.typing import NDArray

from udfs.arrays import Matrix
from udfs.networks.partition_search import without_diagonal

Floats: TypeAlias = NDArray[np.floating]

PROVEN_GAP = 1e-4
# A relative gap cannot close when the best modularity is 0.
NEGLIGIBLE = 1e-8

ROUNDS = 15
STEPS_PER_ROUND = 20
PENALTY = 0.6
RELAXATION = 1.7
MULTIPLIER_STEPS = 3
# Projected gradient ascent converges with any step below 2 / (the curvature's bound).
MULTIPLIER_STEP_SIZE = 1.9
MATCHINGS = 16
MIN_VIOLATION = 1e-3
NEW_TRIANGLES_PER_PAIR = 0.25
SPARE_VECTORS = 6
SMALLEST_GAP = 0.5


class Triangles(NamedTuple):
    cells: NDArray[np.int64]
    """A row per inequality: where X_ij, X_jk and X_ik are in the flattened X."""
    multipliers: Floats

    def constraints(self) -> tuple[NDArray[np.int64], "scipy.sparse.csr_array"]:
        """Return the cells that occur, and the inequalities' left sides in terms of those."""
        cells, columns = np.unique(self.cells.ravel(), return_inverse=True)
        signs = np.tile(np.array([1, 1, -1], dtype=self.multipliers.dtype), len(self.cells))
        rows = np.arange(0, self.cells.size + 1, 3)
        return cells, scipy.sparse.csr_array(
            (signs, columns, rows), shape=(len(self.cells), len(cells))
        )


class _Cone:
    """Projects a slowly changing matrix with few positive eigenvalues on the semidefinite cone.

    Each call corrects the last leading eigenvectors by one step of Davidson's method, guided by
    the last full decomposition. For a House that is several times as fast as finding them anew.
    """

    def __init__(self, size: int) -> None:
        self.leading: Floats = np.eye(size, dtype=np.float32)

    def project(self, symmetric: Floats) -> Floats:
        if 3 * self.leading.shape[1] > len(symmetric):
            values, vectors = self.spectrum = scipy.linalg.eigh(symmetric, driver="evd")
        else:
            old_values, old_vectors = self.spectrum
            residuals = symmetric @ self.leading
            own = np.vecdot(residuals.T, self.leading.T)
            residuals -= self.leading * own
            gaps = own.clip(0) - old_values.clip(None, 0)[:, None] + SMALLEST_GAP
            corrections = old_vectors @ (old_vectors.T @ residuals / gaps)
            basis = scipy.linalg.qr(np.hstack([self.leading, corrections]), mode="economic")[0]
            values, vectors = scipy.linalg.eigh(basis.T @ (symmetric @ basis), driver="evd")
            vectors = basis @ vectors
        self.leading = vectors[:, -np.count_nonzero(values > 0) - SPARE_VECTORS :]
        return self.leading * values[-self.leading.shape[1] :].clip(0) @ self.leading.T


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
    scale = float(np.linalg.norm(ties)) / len(ties) * PENALTY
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
    values, vectors = scipy.linalg.eigh(dual, driver="evd")
    factor = (vectors[:, values > 0] * np.sqrt(values[values > 0])).astype(np.float64)
    multipliers = triangles.multipliers.astype(np.float64)
    charges = np.outer(multipliers, [0.5, 0.5, -0.5]).ravel()
    penalty = np.bincount(triangles.cells.ravel(), charges, size * size).reshape(size, size)
    shifted = matrix + factor @ factor.T - (penalty + penalty.T)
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
    cells, constraints = triangles.constraints()
    mirrored = cells % len(weights) * len(weights) + cells // len(weights)
    by_cell, multipliers = constraints.T, triangles.multipliers
    steps = MULTIPLIER_STEP_SIZE / (abs(constraints) @ abs(by_cell).sum(axis=1))
    penalty, cone = by_cell @ multipliers, _Cone(len(weights))
    for _ in range(STEPS_PER_ROUND):
        dual += (cone.project(together - dual) - together) * RELAXATION + together
        target = dual + weights
        wanted = target.take(cells)
        for _ in range(MULTIPLIER_STEPS):
            excess = constraints @ (wanted - penalty).clip(0, 1) - 1
            multipliers = (multipliers + steps * excess).clip(0, np.inf)
            penalty = by_cell @ multipliers
        target.put([cells, mirrored], wanted - penalty)
        together = _into_box(target)
        dual -= together
    return together, dual, triangles._replace(multipliers=multipliers)


def _renew(triangles: Triangles, together: Floats, random: np.random.Generator) -> Triangles:
    """Drop the slack inequalities, and add the most violated of a sample of the n³ / 2."""
    size = len(together)
    members = np.arange(size)
    partners = np.array([random.permutation(size) for _ in range(MATCHINGS)])
    # `excess` is indexed by matching, i and j, and says how far each triangle inequality is
    # violated. X is symmetric, so its rows can stand for its columns, and rows are faster to
    # gather.
    excess = together[partners] + together
    excess -= together[members, partners][:, :, None] + 1
    worst = np.flatnonzero(excess > MIN_VIOLATION)
    if len(worst) > (count := int(NEW_TRIANGLES_PER_PAIR * size * size / 2) + size):
        violations = excess.take(worst)
        worst = worst[violations >= np.partition(violations, -count)[-count]][:count]
    matching, i, j = np.unravel_index(worst, excess.shape)
    new = np.column_stack([i, j, partners[matching, i]])
    ends = new[:, [1, 2, 0]]
    cells = np.minimum(new, ends) * size + np.maximum(new, ends)
    binds = triangles.multipliers > 0
    return Triangles(
        np.concatenate([triangles.cells[binds], cells]),
        np.pad(triangles.multipliers[binds], (0, len(cells))),
    )


def _into_box(values: Floats) -> Floats:
    boxed = np.clip(values, 0, 1)
    np.fill_diagonal(boxed, 1)
    return boxed
