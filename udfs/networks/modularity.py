"""Modularity and its eigen-diagnostics (Waugh et al., sections 3.1 and 3.2)."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from udfs.arrays import Labels, Matrix, Vector

# The entries of B / 2m sum to at most 2 in absolute value, so below this a gain in modularity or
# an eigenvalue is rounding error.
TOLERANCE = 1e-13


class Spectrum(NamedTuple):
    eigenvalues: Vector
    """Of B / 2m, largest first."""
    node_vectors: Matrix
    """A row per member and a column per positive eigenvalue: sqrt(λ_j) U_ij."""


def modularity_matrix(adjacency: Matrix) -> Matrix:
    """Return B / 2m, so that a partition's modularity is the sum over its same-group pairs.

    Raises ValueError for a network with no tie, whose modularity is undefined.
    """
    strength = adjacency.sum(axis=1)
    total = strength.sum()
    if not total > 0:
        raise ValueError("A network with no tie has no modularity.")
    return (adjacency - np.outer(strength, strength) / total) / total


def modularity(matrix: Matrix, groups: ArrayLike) -> float:
    """Return Q of equation 2 for a modularity matrix and a group per member.

    >>> two_pairs = np.kron(np.eye(2), [[0, 1], [1, 0]])
    >>> modularity(modularity_matrix(two_pairs), ["a", "a", "b", "b"])
    0.5
    """
    members = _membership(groups)
    if members.shape[1] == 1:
        return 0.0
    return float(np.sum(members * (matrix @ members)))


def spectrum(matrix: Matrix) -> Spectrum:
    """Decompose a modularity matrix into its eigenvalues and the members' node vectors."""
    values, vectors = np.linalg.eigh(matrix)
    values, vectors = values[::-1], vectors[:, ::-1]
    values = np.where(np.abs(values) > TOLERANCE, values, 0.0)
    positive = values > 0
    return Spectrum(values, vectors[:, positive] * np.sqrt(values[positive]))


def divisiveness(node_vectors: Matrix) -> Vector:
    """Return |x_i| of equation 3: how much each member could add to modularity."""
    return np.linalg.norm(node_vectors, axis=1)


def solidarity(node_vectors: Matrix, labels: Labels) -> Vector:
    """Return the cosine between each member's node vector and their community's summed vector.

    It can be slightly negative. It is NaN where either vector is zero, as it is for a community
    that is the whole network.
    """
    members = _membership(labels)
    centres = members @ (members.T @ node_vectors)
    lengths = divisiveness(node_vectors) * np.linalg.norm(centres, axis=1)
    projections = (node_vectors * centres).sum(axis=1)
    return np.divide(
        projections, lengths, out=np.full(len(labels), np.nan), where=lengths > TOLERANCE
    )


def number_by_size(labels: Labels) -> Labels:
    """Renumber groups from 1, largest first; of two the same size, the earlier member's is first.

    >>> number_by_size(np.array([7, 3, 3, 9]))
    array([2, 1, 1, 3])
    """
    _, first, inverse, sizes = np.unique(
        labels, return_index=True, return_inverse=True, return_counts=True
    )
    return np.argsort(np.lexsort((first, -sizes)))[inverse] + 1


def _membership(groups: ArrayLike) -> Matrix:
    names, labels = np.unique(np.asarray(groups), return_inverse=True)
    return (labels[:, None] == np.arange(len(names))).astype(np.float64)


def party_modularity(matrix: Matrix, parties: ArrayLike) -> float:
    """Return Q by party. Those with NaN for a party are one group, and if that is all, Q is NaN."""
    codes = np.asarray(parties, np.float64)
    return np.nan if np.isnan(codes).all() else modularity(matrix, np.nan_to_num(codes, nan=-1))
