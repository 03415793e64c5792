import shutil
import subprocess

import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from udfs.statistics import mixed_logit
from udfs.statistics.mixed_logit import ConvergenceError, fit_mixed_logit

GLMER = """
data <- read.csv(file("stdin"))
fit <- lme4::glmer(y ~ x1 + x2 + (1 | many) + (1 | few), data, binomial,
                   control = lme4::glmerControl("bobyqa", tolPwrss = 1e-11))
variances <- lme4::VarCorr(fit)
cat(format(digits = 10, c(lme4::fixef(fit), sqrt(diag(as.matrix(vcov(fit)))),
                          variances$many, variances$few, logLik(fit))))
"""


def simulate(seed, count, sigma=(1.0, 0.6), per_level=6, few_levels=12):
    rng = np.random.default_rng(seed)
    many, few = rng.integers(count // per_level, size=count), rng.integers(few_levels, size=count)
    design = np.column_stack([np.ones(count), rng.random(count), rng.normal(50, 20, count)])
    eta = design @ [1.0, -2.0, 0.02]
    eta += rng.normal(0, sigma[0], count)[many] + rng.normal(0, sigma[1], count)[few]
    return (rng.random(count) < expit(eta)).astype(float), design, many, few


@pytest.mark.skipif(not shutil.which("Rscript"), reason="needs R with lme4")
def test_matches_lme4():
    outcome, design, many, few = simulate(1, 700)
    data = {"y": outcome, "x1": design[:, 1], "x2": design[:, 2], "many": many, "few": few}
    printed = subprocess.check_output(
        ["Rscript", "-e", GLMER], input=pd.DataFrame(data).to_csv(), text=True
    )
    fit = fit_mixed_logit(outcome, design, many, few)
    ours = [*fit.estimates, *fit.std_errors, *fit.variances]
    *theirs, log_likelihood = map(float, printed.split())
    assert ours == pytest.approx(theirs, rel=1e-3)
    assert fit.log_likelihood == pytest.approx(log_likelihood, abs=1e-4)


def test_identical_levels_give_zero_variances_and_the_plain_logit():
    # Every cell holds 1 success in 4 at x = 0 and 3 in 4 at x = 1.
    outcome = np.tile([1.0, 0, 0, 0, 1, 1, 1, 0], 12)
    design = np.column_stack([np.ones(96), np.tile(np.repeat([0, 1], 4), 12)])
    cell = np.arange(96) // 8
    fit = fit_mixed_logit(outcome, design, cell // 3, cell % 3)
    assert fit.variances == pytest.approx([0, 0], abs=1e-6)
    assert fit.estimates == pytest.approx([-np.log(3), 2 * np.log(3)], abs=1e-4)
    assert fit.std_errors == pytest.approx([1 / 3, np.sqrt(2) / 3], abs=1e-4)


@pytest.mark.parametrize("seed", range(4))
def test_recovers_planted_effects(seed):
    fit = fit_mixed_logit(*simulate(seed, 5000, per_level=25, few_levels=40))
    assert (np.abs(fit.estimates - [1.0, -2.0, 0.02]) < 3.5 * fit.std_errors).all()
    assert np.sqrt(fit.variances) == pytest.approx([1.0, 0.6], abs=0.25)


def test_row_order_level_names_and_factor_order_do_not_matter():
    outcome, design, many, few = simulate(2, 600)
    fit = fit_mixed_logit(outcome, design, many, few)
    other = fit_mixed_logit(outcome[::-1], design[::-1], 90 - few[::-1], 7 * many[::-1])
    assert other.estimates == pytest.approx(fit.estimates, rel=1e-3)
    assert other.variances[::-1] == pytest.approx(fit.variances, rel=1e-3)


def test_skipping_the_empty_cells_outside_a_band_changes_nothing(monkeypatch):
    outcome, design, many, few = simulate(4, 600, few_levels=4)
    few += many // 10
    whole = fit_mixed_logit(outcome, design, many, few)
    monkeypatch.setattr(mixed_logit, "LEVELS_PER_BLOCK", 7)
    banded = fit_mixed_logit(outcome, design, many, few)
    assert banded.log_likelihood == pytest.approx(whole.log_likelihood, abs=1e-8)
    assert banded.std_errors == pytest.approx(whole.std_errors, rel=1e-4)


def test_a_search_cut_short_raises(monkeypatch):
    monkeypatch.setattr(mixed_logit, "GRADIENT_TOLERANCE", 1e-20)
    with pytest.raises(ConvergenceError, match="did not converge"):
        fit_mixed_logit(*simulate(3, 300))
