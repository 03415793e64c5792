import io
import shutil
import subprocess

import numpy as np
import pytest

from udfs.statistics.loess import loess, loess_errors
from udfs.statistics.regression import NotEstimable

R_LOESS = """
rows <- read.table(file("stdin"))
fit <- loess(V1 ~ ., na.omit(rows), span = {span}, degree = {degree},
             surface = "direct", statistics = "exact")
smooth <- predict(fit, rows[is.na(rows$V1), -1, drop = FALSE], se = TRUE)
write.table(cbind(smooth$fit, smooth$se.fit), row.names = FALSE, col.names = FALSE)
"""


@pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")
@pytest.mark.parametrize(
    ("dimensions", "span", "degree"), [(1, 0.75, 2), (2, 0.75, 2), (2, 0.3, 1)]
)
def test_matches_r(dimensions, span, degree):
    random = np.random.default_rng(1)
    places = random.gamma(2, size=(123, dimensions)) * [1, 50][:dimensions]
    points, at = places[:103], places[103:]
    values = (random.random(103) < np.sin(points[:, 0]) ** 2).astype(float)
    rows = io.StringIO()
    np.savetxt(rows, np.column_stack([np.append(values, [np.nan] * 20), places]))
    script = R_LOESS.format(span=span, degree=degree)
    printed = subprocess.check_output(["Rscript", "-e", script], input=rows.getvalue(), text=True)
    smooth, errors = np.loadtxt(io.StringIO(printed)).T

    assert loess(points, values, at, span, degree) == pytest.approx(smooth, abs=1e-8)
    assert loess_errors(points, values, at, span, degree) == pytest.approx(errors, abs=1e-8)


def test_reproduces_a_quadratic_surface():
    points = np.random.default_rng(2).random((60, 2))
    x, y = points.T
    assert loess(points, 1 + x * y - y**2, np.array([[0.5, 0.25]])) == pytest.approx([1.0625])


def test_is_nan_where_the_neighbours_determine_no_curve():
    points = np.repeat([0.0, 1.0, 2.0], 5)
    assert np.isnan(loess(points, np.arange(15.0), np.array([0.0]))).all()


@pytest.mark.parametrize(
    ("points", "reason"), [(np.arange(6.0), "too few"), (np.ones(20), "no variation")]
)
def test_refuses_what_cannot_be_smoothed(points, reason):
    with pytest.raises(NotEstimable, match=reason):
        loess(points, points, points)
