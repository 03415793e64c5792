from concurrent.futures import ThreadPoolExecutor

import networkx as nx
import numpy as np
import pytest

from tests.udfs.small_networks import exhaustive_maximum, random_network, small_networks
from udfs.networks.fitting import search_matrix
from udfs.papers.heuristics import run_heuristics


def test_every_heuristic_finds_planted_blocs():
    blocs = np.repeat([1, 2, 3], [12, 10, 8])
    noise = np.triu(np.random.default_rng(0).uniform(0, 0.1, (30, 30)), 1)
    adjacency = (0.1 + 0.7 * (blocs[:, None] == blocs) + noise + noise.T) * (1 - np.eye(30))
    outcomes = run_heuristics(adjacency, seed=0)
    assert [outcome.communities.tolist() for outcome in outcomes] == [blocs.tolist()] * 10


@pytest.mark.parametrize("self_agreement", [0, 1])
def test_scores_lie_between_the_unrefined_and_the_exhaustive_maximum(self_agreement):
    for adjacency in small_networks(24):
        best = exhaustive_maximum(search_matrix(adjacency, self_agreement))
        outcomes = run_heuristics(adjacency, 0, self_agreement)
        assert all(o.unrefined_modularity - 1e-12 <= o.modularity <= best + 1e-12 for o in outcomes)
        assert max(outcome.modularity for outcome in outcomes) == pytest.approx(best)


def test_scores_match_networkx_and_only_the_first_seven_are_refined():
    adjacency = random_network(np.random.default_rng(4), 40)
    graph = nx.from_numpy_array(adjacency)
    for number, _, unrefined, score, labels in run_heuristics(adjacency, seed=0):
        groups = [set(np.flatnonzero(labels == group)) for group in set(labels)]
        assert score == pytest.approx(nx.community.modularity(graph, groups))
        assert number <= 7 or score == pytest.approx(unrefined)


def test_igraph_maximises_the_modularity_with_self_agreement():
    # Two members alone: together Q is 0, and apart (1 - 0.6) / 1.6 / 2 with a unit diagonal.
    outcomes = run_heuristics(np.array([[0, 0.6], [0.6, 0]]), seed=0, self_agreement=1)
    scores = {outcome.name: outcome.unrefined_modularity for outcome in outcomes}
    assert [scores["Louvain"], scores["Leiden"]] == pytest.approx([0.125, 0.125])


def test_symmetric_networks_with_repeated_eigenvalues_get_an_answer():
    assert run_heuristics(1 - np.eye(10), seed=0)[0].modularity == 0
    cliques = np.kron(np.eye(7), 1 - np.eye(5))
    assert run_heuristics(cliques, seed=0)[0].modularity == pytest.approx(6 / 7)


def test_results_depend_on_neither_threads_nor_order():
    networks = [random_network(np.random.default_rng(seed), 40) for seed in range(8)]

    def scores(adjacency):
        return [outcome[:4] for outcome in run_heuristics(adjacency, seed=3)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(scores, networks[::-1]))[::-1] == list(map(scores, networks))
