import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.stats import ttest_ind

from udfs.papers.coefficients import term_rows
from udfs.papers.majority_switches import (
    MODULARITY,
    QUADRATIC,
    community_t_test,
    switch_curve,
    switch_forecasts,
    switch_logit,
)
from udfs.statistics.regression import NotEstimable


@pytest.fixture
def series():
    random = np.random.default_rng(1)
    modularity = random.uniform(0.05, 0.35, 40)
    switches = random.random(41) < 0.4
    return pd.DataFrame(
        {
            "congress": np.arange(1, 41),
            "max_modularity": modularity,
            "max_modularity_squared": modularity**2,
            "community_count": random.integers(1, 5, 40),
            "has_three_communities": False,
            "is_majority_switch": switches[:-1],
            "is_next_switch": [*switches[1:-1], None],
        }
    )


def test_a_forecast_is_the_prediction_of_a_fit_to_earlier_congresses(series):
    design = sm.add_constant(series[QUADRATIC])
    outcome = series.is_next_switch[:39].astype(float)
    forecasts = switch_forecasts(series, QUADRATIC)
    assert list(forecasts.congress) == list(range(31, 41))
    for earlier, forecast in enumerate(forecasts.to_dict("records"), start=30):
        fit = sm.GLM(outcome[:earlier], design[:earlier], sm.families.Binomial()).fit()
        assert forecast["switch_probability"] == pytest.approx(fit.predict(design)[earlier])
        assert forecast["base_rate"] == pytest.approx(outcome[:earlier].mean())


def test_a_forecast_knows_neither_its_outcome_nor_the_future(series):
    rewritten = series.copy()
    rewritten.loc[34:, "is_next_switch"] = not series.is_next_switch[34]
    rewritten.loc[35:, QUADRATIC] *= 2
    before, after = (switch_forecasts(rows, MODULARITY) for rows in (series, rewritten))
    assert before[:5].equals(after[:5])
    assert before.base_rate[5] != after.base_rate[5]


def test_a_separated_history_gives_no_forecast(series):
    series["is_next_switch"] = series.max_modularity > 0.2
    forecasts = switch_forecasts(series, QUADRATIC)
    assert forecasts.skip_reason.str.startswith("separated").sum() == 10
    assert "switch_probability" not in forecasts


def test_a_constant_indicator_is_left_out(series):
    terms = switch_logit(series, MODULARITY).terms
    assert terms == ["intercept", "is_majority_switch", *QUADRATIC]


def test_the_t_test_matches_scipy_and_ignores_undivided_chambers(series):
    many, two = (series.query(f"community_count {test} 2").max_modularity for test in (">", "=="))
    expected = ttest_ind(many, two, equal_var=False, alternative="less")
    fit = community_t_test(series)
    assert fit.estimates / fit.std_errors == pytest.approx([expected.statistic])
    assert fit.p_values == pytest.approx([expected.pvalue])


@pytest.mark.parametrize(
    ("congresses", "switches", "is_fitted"),
    [(25, 5, True), (24, 5, False), (8, 4, False), (39, 4, False), (39, 35, False), (39, 0, False)],
)
def test_a_curve_or_logit_needs_25_congresses_and_5_of_each_outcome(
    series, congresses, switches, is_fitted
):
    rows = series[:congresses].assign(is_next_switch=np.arange(congresses) < switches)
    logit_rows = pd.DataFrame(term_rows(lambda: switch_logit(rows, QUADRATIC)))
    for result in switch_curve(rows), logit_rows:
        assert ("skip_reason" not in result) == is_fitted


def test_a_logit_needs_a_switch_for_each_predictor(series):
    noise = pd.DataFrame(np.random.default_rng(2).random((40, 6)), columns=list("abcdef"))
    with pytest.raises(NotEstimable, match="6 followed by a switch"):
        switch_logit(noise.assign(is_next_switch=series.congress <= 5), list(noise))


@pytest.mark.parametrize("congresses", [0, 1, 5])
def test_a_short_history_gives_only_reasons(series, congresses):
    short = series[:congresses]
    for rows in switch_curve(short), switch_forecasts(short, QUADRATIC):
        assert rows.count().to_dict() == {"skip_reason": 1}
    with pytest.raises(NotEstimable, match="too few"):
        community_t_test(short)
