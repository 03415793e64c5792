"""The search for communities where there are many networks to search, as in resampling.

`partition_search` climbs from many starts in one network, and lets a member found a new group.
This module takes the first, rough climb for a whole stack of networks at once and in single
precision, and hands to `partition_search` only the few networks that can still be improved.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from udfs.arrays import Labels, Mask, Matrix, Vector
from udfs.networks.modularity import TOLERANCE
from udfs.networks.partition_search import DIMENSIONS, climb, strongest

Stack: TypeAlias = NDArray[np.floating]
"""Arrays of one shape, a network to each."""

POWER_STEPS = 3
# Below this, a gain in modularity is the rounding of single precision.
ROUNDING = 1e-7


def leading_vectors(matrix: Matrix, random: np.random.Generator) -> Matrix:
    """Approximate the node vectors that guide a search, at a tenth of a full spectrum's cost."""
    basis = random.standard_normal((len(matrix), 2 * DIMENSIONS))
    # The zero diagonal of A lowers every eigenvalue. Undoing that makes the largest ones lead.
    shift = np.abs(np.diag(matrix)).max()
    for _ in range(POWER_STEPS):
        basis = np.linalg.qr(matrix @ basis + shift * basis).Q
    values, vectors = np.linalg.eigh(basis.T @ matrix @ basis)
    return (basis @ vectors * np.sqrt(np.maximum(values, TOLERANCE)))[:, ::-1]


def climb_each(networks: Stack, starts: Labels) -> tuple[Vector, Labels]:
    """Find the best partition of each adjacency matrix in a stack, overwriting the matrices.

    This is `partition_search.climb` with one finalist. `starts` is indexed by network, start and
    node. Returns each network's modularity and its partition, numbered from 1, in which a node with
    no tie has 0.

    >>> two_pairs = np.kron(np.eye(2), [[0, 1], [1, 0]])
    >>> climb_each(np.array([two_pairs]), np.array([[[0, 0, 0, 1]]]))
    (array([0.5]), array([[1, 1, 2, 2]]))
    """
    count, _, size = starts.shape
    strengths = networks @ np.ones(size, networks.dtype)
    totals = np.maximum(strengths.sum(axis=1), 1e-30)
    networks -= strengths[:, :, None] * (strengths / totals[:, None])[:, None, :]
    diagonals = np.einsum("nii->ni", networks)
    constants = diagonals.sum(axis=1, dtype=np.float64)
    diagonals[:] = 0

    scores, partitions = _move_together(networks, starts, ROUNDING * totals)
    partitions = partitions[np.arange(count), scores.argmax(axis=1)]
    scores = scores.max(axis=1)
    for row in np.flatnonzero(_can_improve(networks, partitions, ROUNDING * totals)):
        ties = networks[row].astype(np.float64)
        found = partitions[row] = climb(ties / totals[row], partitions[row][None]) - 1
        scores[row] = ties[found[:, None] == found].sum()
    return (scores + constants) / totals, np.where(strengths > 0, partitions + 1, 0)


def _pull(ties: Stack, labels: NDArray[np.integer], groups: Labels) -> tuple[Stack, Stack]:
    """Return who is in each group and each node's tie to it, by network, group and node.

    The groups of all starts lie end to end, and `groups` says how many each start has.
    """
    numbers = np.concatenate([np.arange(count, dtype=labels.dtype) for count in groups])
    members = (labels.repeat(groups, axis=1) == numbers[:, None]).astype(ties.dtype)
    return members, members @ ties


def _move_together(ties: Stack, starts: Labels, least_gain: Vector) -> tuple[Matrix, Labels]:
    """Move every node to its best group at once, for as long as that raises some start's score."""
    best, scores = starts.astype(np.int16), np.full(starts.shape[:2], -np.inf)
    labels, active = best.copy(), np.arange(len(ties))
    while True:
        groups = labels.max(axis=(0, 2)) + 1
        members, pull = _pull(ties, labels, groups)
        score = np.vecdot(members, pull) @ np.eye(len(groups)).repeat(groups, axis=0)
        improves = (labels[:, :, 0] >= 0) & (score > scores[active] + least_gain[active, None])
        rows, columns = np.nonzero(improves)
        places = active[rows], columns
        best[places], scores[places] = labels[improves], score[improves]
        moved, ends = labels.copy(), groups.cumsum()
        for start in np.flatnonzero(improves.any(axis=0)):
            moved[:, start] = strongest(pull[:, ends[start] - groups[start] : ends[start]])
        goes_on = improves & (moved != labels).any(axis=2)
        if not goes_on.any():
            return scores, best.astype(np.int64)
        # Label the finished starts -1. One that has finished in every network then has no groups,
        # and takes no more time.
        labels = moved
        labels[~goes_on] = -1
        if 2 * (is_active := goes_on.any(axis=1)).sum() <= len(active):
            active, ties, labels = active[is_active], ties[is_active], labels[is_active]


def _can_improve(ties: Stack, partitions: Labels, least_gain: Vector) -> Mask:
    """Mark the partitions that one node's move, to a new group if need be, or a merger helps."""
    members, pull = _pull(ties, partitions[:, None], np.array([partitions.max() + 2]))
    moves = pull.max(axis=1) - (members * pull).sum(axis=1)
    mergers = np.triu(pull @ members.mT, 1)
    return np.maximum(moves.max(axis=1), mergers.max(axis=(1, 2))) > least_gain
