from contextlib import nullcontext
from math import log, sqrt

import numpy as np
import pandas as pd
import pytest

from udfs.statistics.regression import NotEstimable, check_separation, logit, ols

# Odds of 1 to 3 where x is 0, and of 4 to 2 where it is 1.
TWO_BY_TWO = pd.DataFrame({"x": [0] * 4 + [1] * 6, "y": [1, 0, 0, 0, 1, 1, 1, 1, 0, 0]})


def test_ols_gives_the_line_derived_by_hand():
    data = pd.DataFrame({"x": [1, 2, 3, 4, 5, None], "y": [2, 4, 5, 4, 5, 99]})
    fit = ols(data, "y", ["x"])
    assert (fit.terms, fit.observations) == (["intercept", "x"], 5)
    assert fit.estimates == pytest.approx([2.2, 0.6])
    assert fit.std_errors == pytest.approx([sqrt(0.88), sqrt(0.08)])


def test_logit_gives_the_log_odds_ratio_and_its_error():
    fit = logit(TWO_BY_TWO, "y", ["x"])
    assert fit.estimates == pytest.approx([log(1 / 3), log(6)])
    assert fit.std_errors[1] == pytest.approx(sqrt(1 + 1 / 3 + 1 / 4 + 1 / 2))


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"z": None}, "missing input: no values of z; load it$"),
        ({"z": [1, 2, 4] + [None] * 7}, "too few observations: 3,"),
        ({"z": 0}, "collinear: z"),
        ({"z": 3 - 2 * TWO_BY_TWO.x}, "collinear: z"),
        ({"z": [np.inf, *range(9)]}, "infinite"),
        ({"z": range(10), "y": 1}, "no variation"),
        ({"z": TWO_BY_TWO.y + np.arange(10) / 100}, "separated"),
        ({"z": [0] * 9 + [1]}, "separated"),
    ],
)
def test_logit_names_what_is_wrong(change, reason):
    with pytest.raises(NotEstimable, match=reason):
        logit(TWO_BY_TWO.assign(**change), "y", ["x", "z"], {"z": "load it"})


def test_logit_reports_running_out_of_iterations():
    with pytest.raises(NotEstimable, match="did not converge"):
        logit(TWO_BY_TWO, "y", ["x"], max_iterations=1)


def test_ols_refuses_an_exact_fit():
    with pytest.raises(NotEstimable, match="exact"):
        ols(TWO_BY_TWO.assign(y=0.1 + 0.3 * TWO_BY_TWO.x), "y", ["x"])


def test_one_predictor_separates_exactly_when_the_ranges_do_not_overlap():
    random = np.random.default_rng(3)
    response = np.array([0.0, 0, 0, 1, 1, 1])
    verdicts = set()
    for _ in range(100):
        x = random.permutation([0, 4, *random.integers(0, 5, 4)]) * 10.0 ** random.integers(-3, 4)
        is_separated = x[:3].max() <= x[3:].min() or x[3:].max() <= x[:3].min()
        verdicts.add(is_separated)
        design = np.column_stack([np.ones(6), x])
        if is_separated:
            with pytest.raises(NotEstimable):
                check_separation(design, response)
        else:
            check_separation(design, response)
    assert verdicts == {True, False}


@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("regression", [ols, logit])
def test_the_units_of_a_predictor_change_only_its_own_coefficient(regression, seed):
    random = np.random.default_rng(seed)
    data = pd.DataFrame(random.normal(size=(80, 3)), columns=list("abc"))
    outcome = (data.a + random.logistic(size=80) > 0).astype(float)
    units = np.array([1e-3, 1, 1e4])
    plain = regression(data.assign(y=outcome), "y", list(data))
    scaled = regression((data * units + [0, 100, 0]).assign(y=outcome), "y", list(data))
    np.testing.assert_allclose(scaled.estimates[1:] * units, plain.estimates[1:], 1e-6)
    np.testing.assert_allclose(scaled.p_values[1:], plain.p_values[1:], 1e-6)


def test_logit_refuses_exactly_the_separated_samples():
    random = np.random.default_rng(4)
    verdicts = set()
    for _ in range(60):
        x, y = random.permutation([0, 4, *random.integers(0, 5, 4)]), np.repeat([0, 1], 3)
        is_separated = x[:3].max() <= x[3:].min() or x[3:].max() <= x[:3].min()
        verdicts.add(is_separated)
        with pytest.raises(NotEstimable, match="separated") if is_separated else nullcontext():
            logit({"x": x, "y": y}, "y", ["x"])
    assert verdicts == {True, False}
