import numpy as np
import pandas as pd
import pytest
from scipy.special import expit

from udfs.papers.reelection import (
    DISTRICT,
    MAIN_EFFECTS,
    model_table,
    reelection_logit,
    reelection_models,
    reelection_surfaces,
)
from udfs.statistics import mixed_logit
from udfs.statistics.regression import NotEstimable


@pytest.fixture
def sample():
    """A made-up House in which only those who hardly vote are divisive and leave."""
    rng = np.random.default_rng(0)
    count = 3000
    is_absentee = rng.random(count) < 0.1
    rows = pd.DataFrame({term: rng.random(count) for term in DISTRICT}).assign(
        outcome="returned",
        congress=np.arange(count) % 10,
        person_id=(np.arange(count) // 10).astype(str),
        participation=np.where(is_absentee, 0.1, 0.9),
        is_regular=~is_absentee,
        divisiveness=(rng.random(count) + is_absentee) / 2,
        is_success=rng.random(count) < expit(1.5 - 3 * is_absentee),
    )
    return rows.assign(
        interaction=rows.divisiveness * rows.solidarity, max_modularity=rows.congress / 30
    )


def models(sample):
    table = model_table(reelection_models(sample, "default"))
    return table.set_index(["study", "model"]).sort_index()


def test_an_effect_planted_in_absentees_vanishes_without_them(sample):
    fitted = models(sample).loc["reelection_returned"]
    terms = fitted.terms.explode()
    effect = pd.DataFrame(list(terms), terms.index).query("term == 'divisiveness'")
    assert effect.estimate["main_effects"] < -2 and effect.p_value["main_effects"] < 1e-9
    assert effect.p_value["main_effects_regulars"] > 0.05
    assert effect.p_value["main_effects_and_participation"] > 0.05
    assert fitted.observations["main_effects_regulars"] == (sample.participation > 0.5).sum()
    assert list(fitted.loc["controls", ["legislators", "congresses"]]) == [300, 10]


def test_a_missing_input_skips_only_the_models_that_need_it(sample):
    fitted = models(sample.assign(previous_margin=np.nan))
    skipped = fitted[fitted.skip_reason.notna()]
    assert skipped.terms.isna().all()
    assert skipped.skip_reason.str.contains("election returns").all()
    assert list(skipped.loc["reelection_returned"].index) == ["controls", "controls_and_district"]
    assert len(skipped.loc["reelection_won"]) == 7


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda rows: rows.assign(is_success=rows.solidarity > 0.3), "separated"),
        (lambda rows: rows[rows.congress < 4], "4 Houses"),
        (lambda rows: rows.assign(is_success=rows.index % 500 > 0), "6 of the rarer"),
        (lambda rows: rows.assign(solidarity=1.0), "collinear"),
        (lambda rows: rows.assign(is_success=rows.index // 10 % 4 > 0), "did not converge"),
    ],
)
def test_a_meaningless_fit_is_refused(sample, spoil, reason):
    with pytest.raises(NotEstimable, match=reason):
        reelection_logit(spoil(sample), "returned", MAIN_EFFECTS)


def test_a_search_that_fails_gives_a_reason(sample, monkeypatch):
    monkeypatch.setattr(mixed_logit, "MAX_STEPS", 1)
    with pytest.raises(NotEstimable, match="did not converge"):
        reelection_logit(sample, "returned", MAIN_EFFECTS)


def test_row_order_changes_no_digit(sample):
    shuffled = sample.sample(frac=1, random_state=1)
    first, second = (
        reelection_logit(rows, "returned", MAIN_EFFECTS) for rows in (sample, shuffled)
    )
    assert list(first.fixed.estimates) == list(second.fixed.estimates)


def test_a_surface_reproduces_a_quadratic_where_there_are_members(sample):
    sample = sample[sample.solidarity > sample.divisiveness]
    surfaces = reelection_surfaces(sample.assign(max_modularity=sample.interaction))
    panel = surfaces.query("outcome == 'returned' and panel == 'B'")
    assert list(panel.smoothed) == pytest.approx(list(panel.divisiveness * panel.solidarity))
    assert panel.observations.sum() == len(sample)
    assert (panel.solidarity > panel.divisiveness - 0.05).all()
    assert surfaces.query("outcome == 'won'").skip_reason.str.contains("election returns").all()
