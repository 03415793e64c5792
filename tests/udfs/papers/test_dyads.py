import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm

from udfs.papers.dyads import dyadic_regression, trait_regression
from udfs.statistics.regression import NotEstimable


def symmetric(matrix):
    return np.triu(matrix, 1) + np.triu(matrix, 1).T


def simulated_pairs(random, count):
    """No trait has an effect, but members differ in loyalty and in a hidden ideal point."""
    party = random.permutation(count) % 2
    groups = {"party": party, "state": np.arange(count) // 2, "region": np.arange(count) % 4}
    groups["gender"] = random.permutation(count) < 6
    loyalty, ideal = random.normal(size=(2, count, 1))
    loyal = 0.3 * (loyalty + loyalty.T) * np.where(party[:, None] == party, 1, -1)
    noise = symmetric(random.normal(scale=0.2, size=(count, count)))
    return loyal - abs(ideal - ideal.T) + noise, groups


def test_matches_refitting_the_list_of_pairs_without_each_member():
    random = np.random.default_rng(1)
    outcome, groups = simulated_pairs(random, 24)
    weights = symmetric(random.integers(0, 9, outcome.shape))
    a, b = np.nonzero(np.triu(weights))
    y, w = outcome[a, b], weights[a, b]
    same = np.column_stack([group[a] == group[b] for group in groups.values()]).astype(float)
    dummies = np.eye(24)[a] + np.eye(24)[b]
    whole = sm.WLS(y, np.hstack([same, dummies]), w).fit(cov_type="HC0")
    estimates, white = whole.params[:4], whole.bse[:4] ** 2
    net = np.column_stack([sm.WLS(column, dummies, w).fit().resid for column in (y, *same.T)])
    without = [(a != member) & (b != member) for member in range(24)]
    refits = [sm.WLS(net[rows, 0], net[rows, 1:], w[rows]).fit().params for rows in without]
    jackknife = 23 / 24 * ((refits - estimates) ** 2).sum(axis=0)

    fit = dyadic_regression(outcome, weights, groups)

    assert fit.estimates == pytest.approx(estimates)
    assert fit.std_errors**2 == pytest.approx(np.maximum(jackknife - white, white))
    assert fit.observations == whole.nobs


def test_intervals_cover_under_dyadic_dependence():
    random = np.random.default_rng(2)
    fits = []
    for _ in range(400):
        outcome, groups = simulated_pairs(random, 60)
        fits.append(dyadic_regression(outcome, np.ones((60, 60)), groups))
    party, *others = np.mean([fit.p_values > 0.05 for fit in fits], axis=0)
    assert 0.92 <= party <= 0.98
    assert min(others) >= 0.92


def test_a_trait_common_in_the_more_united_party_has_no_effect():
    party, gender = np.arange(40) < 20, np.arange(40) < 8
    noise = symmetric(np.random.default_rng(4).normal(scale=0.001, size=(40, 40)))
    outcome = np.where(party[:, None] == party, np.where(party, 0.95, 0.75), 0.3) + noise
    fit = dyadic_regression(outcome, np.ones((40, 40)), {"party": party, "gender": gender})
    assert fit.estimates == pytest.approx([0.55, 0], abs=0.001)


@pytest.fixture
def chamber():
    """Members follow their party 9 times in 10, so pairs agree 82% within it and 18% across."""
    party = np.arange(20) % 2
    follows = np.random.default_rng(3).choice([1, -1], (20, 2000), p=[0.9, 0.1])
    return (follows * (2 * party[:, None] - 1)).astype(np.int8), pd.DataFrame({"party": party})


def test_leaves_out_thin_traits_and_members_with_unknown_ones(chamber):
    signs, traits = chamber
    traits = traits.assign(
        gender=["F"] * 4 + ["M"] * 16,
        state=range(20),
        cohort=[1] * 7 + [2] * 7 + [None] * 6,
        region=["South"] * 9 + ["West"] * 10 + [None],
    )
    fit = trait_regression(signs, traits)
    assert fit.terms == ["same_party", "same_region"]
    assert fit.estimates == pytest.approx([0.64, 0], abs=0.01)
    assert fit.observations == 19 * 18 / 2


def test_refuses_chambers_that_cannot_answer(chamber):
    signs, traits = chamber
    for arguments, reason in [
        ((signs[:9], traits[:9]), "too few"),
        ((0 * signs, traits), "too few"),
        ((signs, traits.assign(party=1)), "no trait"),
        ((abs(signs), traits), "exact"),
        ((signs, traits.assign(region=[1, *traits.party[1:]])), "collinear"),
    ]:
        with pytest.raises(NotEstimable, match=reason):
            trait_regression(*arguments)
