"""Spectral heuristics that split a network again and again, and Kernighan-Lin refinement."""

from collections.abc import Callable
from functools import lru_cache
from typing import TypeAlias

import numpy as np
import scipy

from udfs.arrays import Labels, Matrix, Vector
from udfs.networks.modularity import TOLERANCE, modularity, number_by_size
from udfs.networks.partition_search import group_pull, without_diagonal

Split: TypeAlias = Callable[[Matrix], Labels]

# Trying every triple of cuts would take n³ / 6 sums; refinement makes up for the coarser grid.
THREE_WAY_CUTS = 60


def divide(matrix: Matrix, split: Split) -> Labels:
    """Split the network, then each part, for as long as a split raises modularity.

    >>> from udfs.networks.modularity import modularity_matrix
    >>> divide(modularity_matrix(np.kron(np.eye(2), 1 - np.eye(3))), signs)
    array([1, 1, 1, 2, 2, 2])
    """
    labels = np.zeros(len(matrix), dtype=np.int64)
    pending = [np.arange(len(matrix))]
    while pending:
        members = pending.pop()
        if len(members) < 2:
            continue
        within = matrix[members].take(members, axis=1)
        # With rows that sum to 0, a split's modularity is what it adds to the whole network's.
        within -= np.diag(within.sum(axis=1))
        parts = split(within)
        if modularity(within, parts) > TOLERANCE:
            labels[members] = labels.max() + 1 + parts
            pending += [members[parts == part] for part in np.unique(parts)]
    return number_by_size(labels)


def signs(matrix: Matrix) -> Labels:
    """Split by the leading eigenvector's signs."""
    return (_leading_vectors(matrix, 1)[:, 0] > 0).astype(np.int64)


def tuned_signs(matrix: Matrix) -> Labels:
    """Split by the leading eigenvector's signs, then refine the two halves."""
    return kernighan_lin(matrix, signs(matrix), groups=2)


def best_threshold(matrix: Matrix) -> Labels:
    """Split at whichever value of the leading eigenvector gives the greatest modularity."""
    rank, runs = _runs(matrix, _leading_vectors(matrix, 1)[:, 0])
    return (rank >= runs[0].argmax()).astype(np.int64)


def two_sectors(matrix: Matrix) -> Labels:
    """Cut the plane of the two leading eigenvectors into the best two sectors."""
    rank, runs = _runs(matrix, _angles(matrix))
    start, stop = np.unravel_index(np.triu(runs).argmax(), runs.shape)
    return ((start <= rank) & (rank < stop)).astype(np.int64)


def two_or_three_sectors(matrix: Matrix) -> Labels:
    """Cut the plane of the two leading eigenvectors into the best two or three sectors."""
    rank, runs = _runs(matrix, _angles(matrix))
    cuts = np.unique(np.linspace(0, len(matrix), THREE_WAY_CUTS, dtype=np.int64))
    a, b, c = np.ix_(cuts, cuts, cuts)
    # As rows sum to 0, the sector that wraps around scores the same as its complement, a to c.
    scores = np.where((a <= b) & (b <= c), runs[a, b] + runs[b, c] + runs[a, c], -np.inf)
    if scores.max() <= 2 * runs.max() + TOLERANCE:
        return two_sectors(matrix)
    chosen = cuts[list(np.unravel_index(scores.argmax(), scores.shape))]
    return np.searchsorted(chosen, rank, side="right") % 3


def kernighan_lin(matrix: Matrix, labels: Labels, groups: int | None = None) -> Labels:
    """Refine a partition by passes that can cross a valley, until one gains nothing.

    A pass moves every member once, best move first even if it loses, and keeps the best state
    that it saw. Without a fixed number of `groups`, each pass may open a new one.
    """
    ties = without_diagonal(matrix)
    while True:
        labels = labels if groups else number_by_size(labels) - 1
        movers, targets, gains = _move_everyone(ties, labels, groups or labels.max() + 2)
        progress = gains.cumsum()
        if progress.max() <= TOLERANCE:
            return labels
        kept = progress.argmax() + 1
        labels = labels.copy()
        labels[movers[:kept]] = targets[:kept]


def _move_everyone(ties: Matrix, labels: Labels, groups: int) -> tuple[Labels, Labels, Vector]:
    size = len(ties)
    pull = group_pull(ties, labels[None], groups)[0]
    # gain[g, i] is what moving i to g would add; it is -inf for a move that is not allowed.
    is_home = (labels == np.arange(groups)[:, None]).astype(np.float64)
    gain = np.where(is_home, -np.inf, pull - (pull * is_home).sum(axis=0))
    # When someone joins g, ties to them count for moving to g, and against leaving it.
    on_joining = np.eye(groups)[:, :, None] - is_home[:, None, :]
    moves, gains = np.empty((2, size), dtype=np.int64), np.empty(size)
    for step in range(size):
        target, mover = divmod(int(gain.argmax()), size)
        moves[0, step], moves[1, step], gains[step] = mover, target, gain[target, mover]
        gain += (on_joining[target] - on_joining[labels[mover]]) * ties[mover]
        gain[:, mover] = -np.inf
    return moves[0], moves[1], gains


def _leading_vectors(matrix: Matrix, count: int) -> Matrix:
    return _two_leading_vectors(matrix.astype(np.float32).tobytes(), len(matrix))[:, -count:]


# The heuristics all start from the whole network, and mostly go on to the same parts.
@lru_cache(maxsize=16)
def _two_leading_vectors(cells: bytes, size: int) -> Matrix:
    # The drivers that find only a few eigenvectors can fail on repeated eigenvalues.
    values, vectors = scipy.linalg.eigh(
        np.frombuffer(cells, np.float32).reshape(size, size), driver="evd"
    )
    return vectors[:, -2:] * np.sqrt(np.abs(values[-2:]))


def _angles(matrix: Matrix) -> Vector:
    return np.arctan2(*_leading_vectors(matrix, 2).T)


def _runs(matrix: Matrix, position: Vector) -> tuple[Labels, Matrix]:
    """Rank members by position, and sum the matrix within each run of ranks from a up to b."""
    order = np.argsort(position, kind="stable")
    sums = np.pad(matrix[order].take(order, axis=1).cumsum(axis=0).cumsum(axis=1), (1, 0))
    corners = np.diag(sums)
    return np.argsort(order), corners[:, None] + corners - sums - sums.T
