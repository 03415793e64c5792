import networkx as nx
import numpy as np
import pytest

from tests.udfs.small_networks import exhaustive_maximum, random_network, small_networks
from udfs.networks.fitting import fit_network
from udfs.networks.modularity import modularity, modularity_matrix
from udfs.networks.partition_search import climb


@pytest.mark.parametrize("self_agreement", [0, 1])
def test_the_search_matches_exhaustive_search(self_agreement):
    for seed, adjacency in enumerate(small_networks(120)):
        fit = fit_network(adjacency, seed, self_agreement)
        assert fit.max_modularity == pytest.approx(exhaustive_maximum(fit.matrix), abs=1e-12)


@pytest.mark.parametrize(("cliques", "size"), [(20, 5), (40, 2)])
def test_there_may_be_more_communities_than_any_start_has(cliques, size):
    fit = fit_network(np.kron(np.eye(cliques), 1 - np.eye(size)), seed=0)
    assert fit.communities.tolist() == np.repeat(np.arange(cliques) + 1, size).tolist()


def test_the_karate_club_reaches_its_known_optimum():
    club = nx.to_numpy_array(nx.karate_club_graph(), weight=None)
    assert fit_network(club, seed=0).max_modularity == pytest.approx(0.4198, abs=5e-5)


def test_no_move_and_no_merger_improves_a_climb():
    random = np.random.default_rng(0)
    for _ in range(10):
        matrix = modularity_matrix(random_network(random, 20))
        labels = climb(matrix, random.integers(6, size=(3, 20)), finalists=1)
        groups = range(1, labels.max() + 2)
        leavers = [*np.eye(20, dtype=bool), *(labels == group for group in groups)]
        best = max(
            modularity(matrix, np.where(who, to, labels)) for who in leavers for to in groups
        )
        assert best == pytest.approx(modularity(matrix, labels), abs=1e-12)
