import shutil
import subprocess

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from udfs.networks.medoids import best_clustering, pam, silhouette_width
from udfs.networks.modularity import number_by_size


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
