"""One network's communities and diagnostics: Waugh et al.'s section 3 from end to end."""

from typing import NamedTuple

import numpy as np

from udfs.arrays import Labels, Matrix, Vector
from udfs.networks.modularity import (
    divisiveness,
    modularity,
    modularity_matrix,
    solidarity,
    spectrum,
)
from udfs.networks.partition_search import best_partition
from udfs.networks.stacked_search import leading_vectors


class NetworkFit(NamedTuple):
    matrix: Matrix
    """The modularity matrix that the communities maximise."""
    max_modularity: float
    communities: Labels
    divisiveness: Vector
    solidarity: Vector
    eigenvalues: Vector


def search_matrix(adjacency: Matrix, self_agreement: float) -> Matrix:
    """Return B / 2m with `self_agreement` on the diagonal of A.

    Waugh et al.'s text has 0 there, and their printed numbers 1.
    """
    return modularity_matrix(adjacency + self_agreement * np.eye(len(adjacency)))


def fit_network(adjacency: Matrix, seed: int, self_agreement: float = 0.0) -> NetworkFit:
    """Analyse an agreement matrix with a zero diagonal, in which every member has a tie.

    The eigen-diagnostics always use the zero diagonal, whatever `self_agreement` is.

    >>> fit = fit_network(np.kron(np.eye(2), [[0, 1], [1, 0]]), seed=1)
    >>> fit.max_modularity, fit.communities, fit.solidarity.round(6)
    (0.5, array([1, 1, 2, 2]), array([1., 1., 1., 1.]))
    """
    eigenvalues, node_vectors = spectrum(modularity_matrix(adjacency))
    matrix = search_matrix(adjacency, self_agreement)
    guide = leading_vectors(matrix, np.random.default_rng(seed)) if self_agreement else node_vectors
    communities = best_partition(matrix, guide, seed)
    return NetworkFit(
        matrix=matrix,
        max_modularity=modularity(matrix, communities),
        communities=communities,
        divisiveness=divisiveness(node_vectors),
        solidarity=solidarity(node_vectors, communities),
        eigenvalues=eigenvalues,
    )
