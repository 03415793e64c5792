"""The search for the partition of greatest modularity, on dense arrays, all starts at once."""

import numpy as np
from numpy.typing import NDArray

from udfs.arrays import Labels, Mask, Matrix, Vector
from udfs.networks.modularity import TOLERANCE, modularity, number_by_size

STARTS = 32
DIMENSIONS = 8
GROUPS_AT_START = (2, 3, 4, 5)
REASSIGNMENTS = 6
BREAKAWAYS = 16
FINALISTS = 12


def best_partition(matrix: Matrix, node_vectors: Matrix, seed: int, starts: int = STARTS) -> Labels:
    """Return the best partition found, with communities numbered from 1, largest first.

    Each start rounds the leading node vectors along random directions and then climbs. Small
    factions then break away from the best partition, for as long as one leads to a better one.
    The result depends only on the arguments.

    >>> from udfs.networks.modularity import modularity_matrix, spectrum
    >>> matrix = modularity_matrix(np.kron(np.eye(3), [[0, 1], [1, 0]]))
    >>> best_partition(matrix, spectrum(matrix).node_vectors, seed=1)
    array([1, 1, 2, 2, 3, 3])
    """
    if node_vectors.shape[1] == 0:
        # With no positive eigenvalue, no split has positive modularity.
        return np.ones(len(matrix), dtype=np.int64)
    random = np.random.default_rng(seed)
    best = climb(matrix, random_starts(node_vectors, random, starts), FINALISTS)
    while True:
        rival = climb(matrix, _breakaways(matrix, best - 1, random), FINALISTS)
        if modularity(matrix, rival) <= modularity(matrix, best) + TOLERANCE:
            return best
        best = rival


def climb(matrix: Matrix, starts: Labels, finalists: int | None = None) -> Labels:
    """Improve each row of `starts` until no move of a member and no merger helps; return the best.

    Labels are small non-negative integers. The result is numbered from 1, largest first. With
    `finalists`, only that many go on after a first, rough climb.
    """
    ties = without_diagonal(matrix)
    partitions = _best_distinct(*_move_together(ties, starts))[:finalists]
    while True:
        partitions = _best_distinct(*_move_members(ties, partitions))
        merged = _merge_best_pairs(ties, partitions)
        if np.array_equal(merged, partitions):
            return number_by_size(partitions[0])
        partitions = merged


def random_starts(node_vectors: Matrix, random: np.random.Generator, count: int) -> Labels:
    """Return `count` rough partitions: the leading node vectors rounded along random directions."""
    vectors = node_vectors[:, :DIMENSIONS]
    most = max(GROUPS_AT_START)
    unused = np.where(np.arange(most) < np.resize(GROUPS_AT_START, count)[:, None], 0, -np.inf)

    def rounded(directions: Matrix) -> NDArray[np.int16]:
        pull = (directions.reshape(-1, vectors.shape[1]) @ vectors.T).reshape(
            -1, most, len(vectors)
        )
        return strongest(pull + unused[-len(pull) :, :, None])

    labels = rounded(random.standard_normal((count, most, vectors.shape[1])))
    # Half of the starts stay random, for variety. In the others, members are reassigned to the
    # group whose summed vector is nearest, which saves most of the later moves of single members.
    turning = labels[count // 2 :]
    for _ in range(REASSIGNMENTS):
        turning[:] = rounded(_indicators(turning, most).reshape(-1, len(vectors)) @ vectors)
    return labels.astype(np.int64)


def strongest(pull: NDArray[np.floating]) -> NDArray[np.int16]:
    """Return `pull.argmax(axis=1)`, which numpy finds slowly along so short an axis."""
    last = pull.shape[1] - 1
    from_last = np.arange(last, -1, -1, dtype=np.int16).reshape(-1, *[1] * (pull.ndim - 2))
    return last - ((pull == pull.max(axis=1, keepdims=True)) * from_last).max(axis=1)


def without_diagonal(matrix: Matrix) -> Matrix:
    """Return the ties between different members: all of modularity that a partition can change."""
    ties = matrix.copy()
    np.fill_diagonal(ties, 0)
    return ties


def group_pull(ties: Matrix, partitions: Labels, groups: int) -> Matrix:
    """Return each member's summed tie to each group, indexed by partition, group and member."""
    size = len(ties)
    members = _indicators(partitions, groups).reshape(-1, size).astype(ties.dtype)
    return (members @ ties).reshape(-1, groups, size)


def _breakaways(matrix: Matrix, labels: Labels, random: np.random.Generator) -> Labels:
    """Return new starts, in each of which one member founds a group and takes some allies along."""
    # Members with no negative tie inside their own group have least reason to leave it.
    is_content = ((without_diagonal(matrix) >= 0) | (labels[:, None] != labels)).all(axis=1)
    leaders = np.argsort(is_content + random.random(len(matrix)))[:BREAKAWAYS]
    rows = np.arange(len(leaders))
    ties = matrix[leaders]
    ties[rows, leaders] = np.inf
    sizes = np.ceil((ties > 0).sum(axis=1) ** np.linspace(0.3, 1, len(leaders))).astype(np.int64)
    weakest = np.sort(ties, axis=1)[rows, -sizes]
    return np.where(ties >= weakest[:, None], labels.max() + 1, labels)


def _indicators(partitions: NDArray[np.integer], groups: int) -> Mask:
    return partitions[:, None, :] == np.arange(groups)[:, None]


def _own_pull(pull: Matrix, partitions: Labels) -> Matrix:
    count, size = partitions.shape
    return pull[np.arange(count)[:, None], partitions, np.arange(size)]


def _best_distinct(partitions: Labels, scores: Vector) -> Labels:
    """Keep the first partition with each score, best first."""
    if len(partitions) == 1:
        return partitions
    return partitions[np.unique(-np.round(scores / TOLERANCE), return_index=True)[1]]


def _move_together(ties: Matrix, partitions: Labels) -> tuple[Labels, Vector]:
    """Move every member to their best group at once, for as long as that raises the score."""
    # Single precision is enough for a rough climb.
    ties = ties.astype(np.float32)
    best, scores = partitions.copy(), np.full(len(partitions), -np.inf)
    labels, active = partitions, np.arange(len(partitions))
    while len(active):
        pull = group_pull(ties, labels, labels.max() + 1)
        score = _own_pull(pull, labels).sum(axis=1, dtype=np.float64)
        improves = score > scores[active] + TOLERANCE
        best[active[improves]], scores[active[improves]] = labels[improves], score[improves]
        moved = strongest(pull)
        goes_on = improves & (moved != labels).any(axis=1)
        active, labels = active[goes_on], moved[goes_on]
    return best, scores


def _move_members(ties: Matrix, partitions: Labels) -> tuple[Labels, Vector]:
    """In every partition, keep making the single best move, to an empty group if that is best."""
    finished, scores = partitions.copy(), np.empty(len(partitions))
    labels, active = partitions.copy(), np.arange(len(partitions))
    pull = group_pull(ties, labels, labels.max() + 2)
    while True:
        rows = np.arange(len(active))
        own = _own_pull(pull, labels)
        gains = pull.max(axis=1) - own
        mover = gains.argmax(axis=1)
        stops = gains[rows, mover] <= TOLERANCE
        if stops.any():
            finished[active[stops]], scores[active[stops]] = labels[stops], own[stops].sum(axis=1)
            if stops.all():
                return finished, scores
            active, labels, pull = active[~stops], labels[~stops], pull[~stops]
            mover, rows = mover[~stops], rows[: len(active)]
        target = pull[rows, :, mover].argmax(axis=1)
        pull[rows, labels[rows, mover]] -= ties[mover]
        pull[rows, target] += ties[mover]
        labels[rows, mover] = target
        if (target == pull.shape[1] - 1).any():
            pull = np.pad(pull, ((0, 0), (0, 1), (0, 0)))


def _merge_best_pairs(ties: Matrix, partitions: Labels) -> Labels:
    """In every partition, merge the two groups with the strongest tie, if it is positive."""
    groups = partitions.max() + 1
    between = group_pull(ties, partitions, groups) @ _indicators(partitions, groups).mT
    between = np.triu(between, 1).reshape(len(partitions), -1)
    kept, absorbed = np.divmod(between.argmax(axis=1, keepdims=True), groups)
    helps = between.max(axis=1, keepdims=True) > TOLERANCE
    return np.where(helps & (partitions == absorbed), kept, partitions)
