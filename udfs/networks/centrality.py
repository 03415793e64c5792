"""Bonacich power centrality, as Sinclair et al. apply it to agreement scores."""

import numpy as np

from udfs.arrays import Matrix, Vector
from udfs.networks.agreement import has_tie


def power_centrality(adjacency: Matrix) -> Vector:
    """Return c = α (I - βA)⁻¹ A 1, with β = (1 - 1/N) / λ₁ and α such that Σc² = N.

    A is symmetric with a zero diagonal. A member with no tie gets NaN and is not counted in N.

    >>> power_centrality(np.array([[0, 0.5, 0], [0.5, 0, 0], [0, 0, 0]]))
    array([ 1.,  1., nan])
    """
    centrality = np.full(len(adjacency), np.nan)
    tied = has_tie(adjacency)
    if size := tied.sum():
        ties = adjacency[np.ix_(tied, tied)]
        beta = (1 - 1 / size) / np.linalg.eigvalsh(ties)[-1]
        power = np.linalg.solve(np.eye(size) - beta * ties, ties.sum(axis=1))
        centrality[tied] = power / np.sqrt(np.mean(power**2))
    return centrality
