import shutil
import subprocess

import numpy as np
import pytest

from udfs.networks.centrality import power_centrality

# power_centrality ignores edge weights, so a tie of weight k is k parallel edges.
IGRAPH = """
ties <- unname(as.matrix(read.table(file("stdin"))))
graph <- igraph::graph_from_adjacency_matrix(ties, mode = "undirected")
beta <- (1 - 1 / nrow(ties)) / max(eigen(ties)$values)
cat(sprintf("%.15f", igraph::power_centrality(graph, exponent = beta)))
"""


def test_a_path_of_three():
    # λ₁ = √2 and β = √2 / 3; the ends have e = 1 + βm and the middle m = 2 + 2βe.
    beta = np.sqrt(2) / 3
    end = (1 + 2 * beta) / (1 - 2 * beta**2)
    power = np.array([end, 2 + 2 * beta * end, end])
    found = power_centrality(np.array([[0.0, 1, 0], [1, 0, 1], [0, 1, 0]]))
    assert found == pytest.approx(power * np.sqrt(3) / np.linalg.norm(power))


def test_a_member_with_no_tie_has_no_centrality_and_changes_nobody_else():
    path = np.array([[0, 0.9, 0], [0.9, 0, 0.2], [0, 0.2, 0]])
    found = power_centrality(np.pad(path, (1, 0)))
    np.testing.assert_array_equal(found, [np.nan, *power_centrality(path)])
    assert np.isnan(power_centrality(np.zeros((1, 1)))).all()


@pytest.mark.skipif(not shutil.which("Rscript"), reason="needs R with igraph")
def test_matches_r_igraph():
    upper = np.triu(np.random.default_rng(0).integers(0, 21, (40, 40)), 1)
    ties = upper + upper.T
    table = "\n".join(" ".join(map(str, row)) for row in ties)
    printed = subprocess.check_output(["Rscript", "-e", IGRAPH], input=table + "\n", text=True)
    expected = np.array(printed.split(), dtype=float)
    np.testing.assert_allclose(power_centrality(ties / 20), expected, rtol=1e-10)
