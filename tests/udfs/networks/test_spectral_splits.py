import igraph
import networkx as nx
import numpy as np
import pytest

from tests.udfs.small_networks import random_network
from udfs.networks import spectral_splits
from udfs.networks.annealing import anneal
from udfs.networks.modularity import modularity, modularity_matrix, number_by_size

KARATE = nx.to_numpy_array(nx.karate_club_graph(), weight=None)


def test_splitting_by_signs_matches_igraph():
    expected = igraph.Graph.Famous("Zachary").community_leading_eigenvector().modularity
    matrix = modularity_matrix(KARATE)
    assert modularity(
        matrix, spectral_splits.divide(matrix, spectral_splits.signs)
    ) == pytest.approx(expected)


def test_three_sectors_split_three_cliques_in_one_step():
    matrix = modularity_matrix(np.kron(np.eye(3), 1 - np.eye(4)))
    assert modularity(matrix, spectral_splits.two_or_three_sectors(matrix)) == pytest.approx(2 / 3)
    assert modularity(matrix, spectral_splits.two_sectors(matrix)) == pytest.approx(4 / 9)


def test_the_best_threshold_is_the_best_of_all_thresholds():
    matrix = modularity_matrix(random_network(np.random.default_rng(1), 25))
    leading = np.linalg.eigh(matrix)[1][:, -1]
    best = max(modularity(matrix, leading >= threshold) for threshold in leading)
    assert modularity(matrix, spectral_splits.best_threshold(matrix)) == pytest.approx(best)


def test_kernighan_lin_crosses_a_valley():
    # Members 0 and 1 lose by leaving 2 and 3 one at a time, and gain by joining 4 and 5 together.
    pairs = np.array([[5.0, 1, 2], [1, 9, -9], [2, -9, 9]])
    refined = spectral_splits.kernighan_lin(
        np.kron(pairs, np.ones((2, 2))), np.array([0, 0, 0, 0, 1, 1])
    )
    assert number_by_size(refined).tolist() == [1, 1, 2, 2, 1, 1]


def test_annealing_alone_comes_close_to_the_karate_clubs_optimum():
    matrix = modularity_matrix(KARATE)
    assert np.median([modularity(matrix, anneal(matrix, seed)) for seed in range(9)]) > 0.41
