from fractions import Fraction

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from udfs.ballots import unpack
from udfs.networks.agreement import agreement_matrix
from udfs.networks.fitting import fit_network
from udfs.networks.modularity import modularity, modularity_matrix

TWO_PAIRS = np.kron(np.eye(2), [[0.0, 1.0], [1.0, 0.0]])


def random_signs(seed):
    random = np.random.default_rng(seed)
    return random.choice(np.int8([1, -1, 0]), size=(random.integers(5, 25), 30))


def test_two_triangles_and_a_bridge():
    adjacency = nx.to_numpy_array(nx.barbell_graph(3, 0))
    fit = fit_network(adjacency, seed=1)
    # Each triangle holds 3 of the 7 ties and half of the strength.
    assert fit.max_modularity == pytest.approx(2 * (Fraction(3, 7) - Fraction(1, 4)))
    assert fit.communities.tolist() == [1, 1, 1, 2, 2, 2]


def test_diagnostics_of_two_separate_pairs():
    fit = fit_network(TWO_PAIRS, seed=1)
    # B / 2m has the one positive eigenvalue 1/4, on the vector (1, 1, -1, -1) / 2.
    assert fit.eigenvalues == pytest.approx([0.25, 0, -0.25, -0.25])
    assert fit.divisiveness == pytest.approx([0.25] * 4)
    assert fit.solidarity == pytest.approx([1] * 4)


def test_a_chamber_of_one_mind_has_no_modularity_and_no_solidarity():
    fit = fit_network(1 - np.eye(5), seed=1)
    assert (fit.max_modularity, set(fit.communities)) == (0, {1})
    assert np.isnan(fit.solidarity).all()


def test_a_network_without_ties_is_refused():
    with pytest.raises(ValueError, match="no tie"):
        modularity_matrix(np.zeros((3, 3)))


@pytest.mark.parametrize("seed", range(10))
def test_modularity_matches_networkx(seed):
    adjacency = agreement_matrix(random_signs(seed))
    groups = np.random.default_rng(seed).integers(3, size=len(adjacency))
    parts = [np.flatnonzero(groups == group) for group in np.unique(groups)]
    expected = nx.community.modularity(nx.from_numpy_array(adjacency), parts)
    assert modularity(modularity_matrix(adjacency), groups) == pytest.approx(expected)


@pytest.mark.parametrize("seed", range(10))
def test_agreement_matches_counting(seed):
    signs = random_signs(seed)
    adjacency = agreement_matrix(signs)
    for i, j in zip(*np.triu_indices(len(signs), 1), strict=True):
        same = [a == b for a, b in zip(signs[i], signs[j], strict=True) if a and b]
        assert adjacency[i, j] == adjacency[j, i] == (np.mean(same) if same else 0)


def test_unpacking_reads_the_first_roll_call_from_the_highest_bit():
    rows = pd.DataFrame(
        {"icpsr": [9, 4], "voted": [b"\xc0", b"\x81"], "yeas": [b"\x80", b"\x01"]}
    ).assign(contested=[b"\x80"] * 2)
    ids, signs, is_contested = unpack(rows)
    assert ids.tolist() == [4, 9]
    assert signs.tolist() == [[-1, 0, 0, 0, 0, 0, 0, 1], [1, -1, 0, 0, 0, 0, 0, 0]]
    assert is_contested.tolist() == [True] + [False] * 7
