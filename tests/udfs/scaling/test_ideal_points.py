import numpy as np
import pandas as pd
import pytest
from scipy.optimize import minimize
from scipy.special import log_ndtr

from tests.udfs.scaling.trials import (
    against_pscl,
    against_truth,
    held_out_loss,
    member_table,
    plant,
    read_chamber,
    rollcall_table,
)
from udfs.scaling.careers import career_links
from udfs.scaling.frames import Frames
from udfs.scaling.ideal_points import ideal_points
from udfs.scaling.item_response import first_axis, starting_fit
from udfs.scaling.linked_fit import fit_linked
from udfs.scaling.scalable import UnscalableError
from udfs.scaling.stacks import stacked

both_models = pytest.mark.parametrize("robust", [True, False])
pytestmark = pytest.mark.filterwarnings("error")


def table(signs, **options):
    return member_table(signs, ideal_points(signs, **options))


def test_the_standard_fit_is_the_peak_that_a_general_optimiser_finds():
    signs = plant(20, 40, seed=1, parties=False, steepness=1.2).signs
    [stack], chambers = stacked([signs]), np.zeros(20, int)
    links = career_links(
        pd.DataFrame({"term": chambers, "arrival": 0, "party": 0}), np.arange(20), 1
    )
    frames = Frames(links, chambers, chambers[:1], np.zeros(1), np.zeros(1))
    [fit] = fit_linked([starting_fit(stack, first_axis(stack)[0], robust=False)], frames).fits

    def loss(values):
        points, lines = values[:20], values[20:].reshape(2, -1)
        votes = log_ndtr(signs * (lines[0] + np.outer(points, lines[1])))[signs != 0]
        return points @ points / 2 + (lines**2).sum() / 50 - votes.sum()

    found = np.append(fit.points, fit.lines).astype(float)
    best = minimize(loss, 0.8 * found, method="L-BFGS-B", options={"maxfun": 10**5})
    assert loss(found) < best.fun + 0.01
    np.testing.assert_allclose(fit.points[0], best.x[:20], atol=0.02)


@pytest.mark.parametrize(("robust", "protest"), [(True, True), (True, False), (False, False)])
def test_intervals_cover_the_planted_truth(robust, protest):
    chambers = [plant(100, 300, seed, parties=seed % 2, protest=protest) for seed in range(4)]
    found = pd.concat([against_truth(chamber, robust) for chamber in chambers])
    assert 0.9 <= found.rank_covered.mean() <= 0.99
    assert 0.9 <= found.score_covered.mean() <= 0.99


def test_only_the_default_finds_the_protesters_places():
    planted = plant(150, 500, seed=3, protest=True)
    robust, standard = (against_truth(planted, robust) for robust in (True, False))
    is_protester = robust.is_protester
    assert robust.rank_error[is_protester].mean() < 0.06
    assert standard.rank_error[is_protester].mean() > 0.2
    # To go against one's view 15% of the time is to toss a coin 30% of the time.
    assert robust.off_axis_rate[is_protester].mean() == pytest.approx(0.3, abs=0.05)
    assert robust.off_axis_rate[~is_protester].max() < 0.05
    assert held_out_loss(planted.signs, True) < held_out_loss(planted.signs, False)


def test_a_member_who_votes_at_random_or_seldom_gets_a_wide_interval():
    signs, truth, _ = plant(100, 400, seed=4, parties=False)
    random, seldom = np.abs(truth).argsort()[:2]
    signs[random] = np.random.default_rng(0).choice([-1, 1], signs.shape[1])
    signs[seldom, 30:] = 0
    found = table(signs)
    widths = found.rank_high - found.rank_low
    assert found.off_axis_rate[random] > 0.7
    assert widths[random] > 70
    assert widths[seldom] > 2 * widths.median()


def test_a_court_of_nine_is_put_in_order():
    courts = [plant(9, 120, seed, parties=False) for seed in range(8)]
    found = pd.concat([against_truth(court, robust=True) for court in courts])
    assert len(found) == 72
    assert found.rank_covered.mean() >= 0.9
    assert found.rank_error.mean() < 0.05


@both_models
def test_a_party_line_chamber_orders_the_parties_and_nobody_within_them(robust):
    sides = np.repeat([-1, 1], [30, 20])
    signs = np.outer(sides, np.resize([1, -1, 1], 60)).astype(np.int8)
    found = table(signs, leanings=sides * 1.0, robust=robust)
    left, right = found[:30], found[30:]
    assert (set(left["rank"]), set(right["rank"])) == ({1}, {31})
    assert left.rank_high.between(28, 30).all()
    assert right.rank_high.between(48, 50).all()
    assert (right.rank_low == 31).all()


@both_models
@pytest.mark.parametrize("link", ["nothing", "one member", "one roll call"])
def test_of_two_separate_groups_only_the_larger_is_scaled(robust, link):
    larger, smaller = plant(30, 60, seed=5).signs, plant(20, 90, seed=6).signs
    signs = np.zeros((50, larger.shape[1] + smaller.shape[1]), np.int8)
    signs[:30, : larger.shape[1]], signs[30:, larger.shape[1] :] = larger, smaller
    if link == "one member":
        signs[0, larger.shape[1] :] = smaller[0]
    if link == "one roll call":
        signs[30:, 0] = 1
    assert list(table(signs, robust=robust).index) == list(range(30))


@both_models
@pytest.mark.parametrize(
    ("signs", "reason"),
    [
        (np.zeros((0, 0)), "Fewer than 5 members"),
        (np.ones((30, 50)), "Fewer than 5 members"),
        (plant(30, 19, seed=0).signs, "Fewer than 5 members"),
        (plant(4, 200, seed=0).signs, "Fewer than 5 members"),
        (np.random.default_rng(0).choice([-1, 0, 1], (60, 200)), "no better than chance"),
    ],
)
def test_votes_that_fix_no_scale_are_refused_with_the_reason(robust, signs, reason):
    with pytest.raises(UnscalableError, match=reason):
        ideal_points(signs.astype(np.int8), robust=robust)


@both_models
def test_odd_chambers_get_finite_ordered_intervals_or_a_reason(robust):
    random, scaled = np.random.default_rng(7), 0
    for seed in range(25):
        size, steepness = random.integers([5, 25], [40, 80]), random.choice([0.5, 3, 100])
        signs = plant(*size, seed, parties=seed % 2, steepness=steepness).signs
        signs[: size[0] // 3, : random.integers(size[1])] = 0
        try:
            found = table(signs, robust=robust)
        except UnscalableError:
            continue
        scaled += 1
        assert ((found.score_low <= found.score) & (found.score <= found.score_high)).all()
        assert (found.score_low < found.score_high).all()
        assert ((found.rank_low >= 1) & (found.rank_high <= len(found))).all()
    assert scaled >= 12


def test_the_same_votes_give_the_same_numbers_and_leanings_only_mirror_them():
    signs, truth, _ = plant(40, 100, seed=8)
    found = table(signs, leanings=truth)
    pd.testing.assert_frame_equal(table(signs.copy(), leanings=truth), found, check_exact=True)
    mirrored = table(signs, leanings=np.where(np.arange(40) % 5, -truth, np.nan))
    assert (mirrored.score == -found.score).all()
    assert (mirrored.rank_low == 41 - found.rank_high).all()


@both_models
def test_a_cutting_line_lies_where_the_yeas_meet_the_nays(robust):
    signs, truth, _ = plant(80, 200, seed=9, parties=False)
    signs[:, 0] = np.where(truth < 0.5, 1, -1)
    points = ideal_points(signs, truth, robust)
    line = rollcall_table(signs, points).iloc[0]
    assert line.slope < 0
    assert -line.intercept / line.slope == pytest.approx(0.5, abs=0.15)
    assert line.classification_errors <= 2
    assert line.minority_votes == (truth >= 0.5).sum()


@pytest.mark.parametrize("congress", [90, 117])
def test_the_standard_model_matches_a_long_run_of_pscl(real_data, congress):
    chamber = read_chamber(real_data / "voteview", f"S{congress:03}")
    found = against_pscl(real_data / f"expected/ideal_senate{congress}.csv", *chamber)
    assert found["correlation"] >= 0.995
    assert found["rank_limits"] <= 1.5
    assert found["total_variation"] <= 0.2


@pytest.mark.parametrize("name", ["S030", "S090", "S117", "H080"])
def test_the_default_predicts_hidden_real_votes_no_worse(real_data, name):
    _, signs = read_chamber(real_data / "voteview", name)
    assert held_out_loss(signs, robust=True) <= held_out_loss(signs, robust=False)
