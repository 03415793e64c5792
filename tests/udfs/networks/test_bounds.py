import itertools
from fractions import Fraction

import networkx as nx
import numpy as np
import pytest

from tests.udfs.small_networks import exhaustive_maximum, small_networks
from udfs.networks.bounds import Triangles, certify, is_proven, upper_bound
from udfs.networks.modularity import modularity_matrix


def test_the_bound_is_never_below_the_exhaustive_maximum_and_usually_meets_it():
    proven = []
    for seed, adjacency in enumerate(small_networks(90)):
        matrix = modularity_matrix(adjacency)
        best = exhaustive_maximum(matrix)
        bound = upper_bound(matrix, best, seed)
        assert bound >= best
        proven.append(is_proven(best, bound))
    assert np.mean(proven) > 0.9


@pytest.mark.parametrize("claimed", [0.0, 1.0])
def test_the_bound_holds_whatever_is_claimed_to_be_best(claimed):
    for adjacency in small_networks(8, seed=1):
        matrix = modularity_matrix(adjacency)
        assert upper_bound(matrix, claimed, seed=0, rounds=4) >= exhaustive_maximum(matrix)


def test_any_multipliers_certify_a_valid_bound():
    random = np.random.default_rng(2)
    for adjacency in small_networks(150, seed=2):
        matrix, size = modularity_matrix(adjacency), len(adjacency)
        corners = np.array(list(itertools.permutations(range(size), 3)), dtype=int).reshape(-1, 3)
        cells = random.permutation(corners * size + np.roll(corners, -1, axis=1))[:4]
        noise = random.normal(0, 1e-3, matrix.shape)
        triangles = Triangles(cells, random.exponential(0.01, len(cells)))
        assert certify(matrix, noise + noise.T - matrix, triangles) >= exhaustive_maximum(matrix)


@pytest.mark.parametrize("cliques", [1, 2, 3, 7])
@pytest.mark.parametrize("size", [2, 3, 11])
def test_rounding_never_takes_a_tight_bound_below_the_exact_maximum(cliques, size):
    matrix = modularity_matrix(np.kron(np.eye(cliques), 1 - np.eye(size)))
    exact = 1 - Fraction(1, cliques)
    bound = upper_bound(matrix, float(exact), seed=0)
    assert Fraction(bound) >= exact
    assert is_proven(float(exact), bound)


def test_a_large_networks_planted_blocs_are_proven_from_a_few_eigenvectors():
    blocs = np.arange(90) % 3
    noise = np.triu(np.random.default_rng(0).uniform(0, 0.6, (90, 90)), 1)
    matrix = modularity_matrix(
        (0.25 * (blocs[:, None] == blocs) + noise + noise.T) * (1 - np.eye(90))
    )
    planted = matrix[blocs[:, None] == blocs].sum()
    bound = upper_bound(matrix, planted, seed=0)
    assert bound >= planted
    assert is_proven(planted, bound)


def test_the_karate_clubs_optimum_is_proven_and_a_worse_split_is_not():
    matrix = modularity_matrix(nx.to_numpy_array(nx.karate_club_graph(), weight=None))
    assert is_proven(0.41979, upper_bound(matrix, 0.41979, seed=0))
    assert not is_proven(0.4188, upper_bound(matrix, 0.4188, seed=0))
