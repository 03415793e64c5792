import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import igraph
import networkx as nx
import numpy as np
import pytest
from scipy.spatial.distance import cdist

from tests.udfs.small_networks import exhaustive_maximum, random_network, small_networks
from udfs.networks import spectral_splits
from udfs.networks.annealing import anneal
from udfs.networks.fitting import search_matrix
from udfs.networks.heuristics import run_heuristics
from udfs.networks.medoids import best_clustering, pam, silhouette_width
from udfs.networks.modularity import modularity, modularity_matrix, number_by_size

KARATE = nx.to_numpy_array(nx.karate_club_graph(), weight=None)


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


@pytest.mark.filterwarnings("ignore:ARPACK")
def test_symmetric_networks_that_defeat_igraphs_eigensolver_get_an_answer():
    assert run_heuristics(1 - np.eye(10), seed=0)[0].modularity == 0
    cliques = np.kron(np.eye(7), 1 - np.eye(5))
    assert run_heuristics(cliques, seed=0)[0].modularity == pytest.approx(6 / 7)


def test_results_depend_on_neither_threads_nor_order():
    networks = [random_network(np.random.default_rng(seed), 40) for seed in range(8)]

    def scores(adjacency):
        return [outcome[:4] for outcome in run_heuristics(adjacency, seed=3)]

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(scores, networks[::-1]))[::-1] == list(map(scores, networks))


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


def test_silhouette_width_by_hand():
    points = np.array([[0.0], [1], [5]])
    width = silhouette_width(cdist(points, points), np.array([0, 0, 1]))
    assert width == pytest.approx((4 / 5 + 3 / 4 + 0) / 3)


def test_identical_members_can_be_clustered():
    assert len(set(best_clustering(np.zeros((5, 5))))) == 2


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")
def test_pam_matches_r(tmp_path):
    points = np.random.default_rng(0).normal(size=(60, 3))
    np.savetxt(tmp_path / "points.txt", points)
    script = """for (k in 2:6) {
        fit <- cluster::pam(read.table("points.txt"), k)
        cat(fit$silinfo$avg.width, fit$clustering, "\n")
    }"""
    run = subprocess.run(["Rscript", "-e", script], cwd=tmp_path, capture_output=True, check=True)
    distance = cdist(points, points)
    for count, row in zip(range(2, 7), np.loadtxt(run.stdout.splitlines()), strict=True):
        labels = pam(distance, count)
        assert number_by_size(labels).tolist() == number_by_size(row[1:]).tolist()
        assert silhouette_width(distance, labels) == pytest.approx(row[0], abs=1e-6)
