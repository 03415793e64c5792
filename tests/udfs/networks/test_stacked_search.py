import networkx as nx
import numpy as np
import pytest

from tests.benchmarks.interval_coverage import Legislature
from udfs.networks.agreement import agreement_matrix
from udfs.networks.modularity import modularity, modularity_matrix, spectrum
from udfs.networks.partition_search import climb
from udfs.networks.stacked_search import climb_each, leading_vectors


@pytest.mark.parametrize("blocs", ["no blocs", "three weak blocs", "two strong parties"])
def test_a_stack_is_searched_as_well_as_its_networks_one_by_one(blocs):
    legislature = Legislature(blocs, 19, seed=0)
    networks = np.array([agreement_matrix(legislature.contested_votes(25)) for _ in range(20)])
    starts = np.random.default_rng(0).integers(4, size=(20, 5, 19))
    maxima, partitions = climb_each(networks.astype(np.float32), starts)
    alone = []
    for network, own, maximum, found in zip(networks, starts, maxima, partitions, strict=True):
        groups = [np.flatnonzero(found == label) for label in set(found)]
        expected = nx.community.modularity(nx.from_numpy_array(network), groups)
        assert maximum == pytest.approx(expected, abs=1e-6)
        matrix = modularity_matrix(network)
        alone.append(modularity(matrix, climb(matrix, own, finalists=1)))
    assert maxima.mean() == pytest.approx(np.mean(alone), abs=1e-4)


def test_leading_vectors_are_close_to_the_exact_ones():
    signs = Legislature("two strong parties", 80, seed=0).contested_votes(100)
    matrix = modularity_matrix(agreement_matrix(signs))
    exact = spectrum(matrix).node_vectors[:, 0]
    rough = leading_vectors(matrix, np.random.default_rng(0))[:, 0]
    assert np.abs(rough) == pytest.approx(np.abs(exact), abs=1e-4)
