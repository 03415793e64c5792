"""One scale for many chambers, against planted truth and against published scales."""

import numpy as np
import pandas as pd
import pytest
import scipy

from tests.udfs.scaling import real_histories
from tests.udfs.scaling.histories import (
    STEP,
    Votes,
    against_truth,
    held_out_loss,
    plant_history,
    scores_of,
)
from udfs.scaling.gaussian import normal_draws
from udfs.scaling.ideal_points import ideal_points, linked_ideal_points
from udfs.scaling.summaries import dimension_shares

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def eventful():
    """Two chambers with drift, switchers, rebels and a second dimension, whose parties part."""
    events = {"switchers": 0.02, "rebels": 0.04, "second": 0.3, "parting": 0.08}
    histories = (plant_history(seed, seats=(70, 40), drift=0.2, **events) for seed in range(3))
    return pd.concat(map(against_truth, histories), ignore_index=True)


def with_members(votes, **columns):
    return Votes(votes.chambers, votes.members.assign(**columns))


def test_normal_draws_have_the_inverse_of_the_precision_as_their_covariance():
    random = np.random.default_rng(0)
    blocks = [root @ root.T for root in (random.normal(size=(size, size)) for size in (3, 1, 4, 2))]
    # Some ties skip a block, as does someone who sits out a term.
    ties = scipy.sparse.random_array((7, 10), density=0.25, rng=random)
    sparse = (ties.T @ ties + scipy.sparse.eye_array(10)).tocsr()
    root = normal_draws(blocks, sparse, np.eye(10, dtype=np.float32))
    expected = np.linalg.inv(scipy.linalg.block_diag(*blocks) + sparse.toarray())
    np.testing.assert_allclose(root @ root.T, expected, atol=1e-5)


@pytest.mark.parametrize("name", ["common_score", "common_change", "score"])
def test_intervals_cover_the_planted_truth(eventful, name):
    assert (eventful.scale == 0).all()
    assert 0.9 <= eventful[f"{name}_covered"].mean() <= 0.97


def test_parties_that_part_show_on_the_common_scale_and_move_nobody(eventful):
    means = eventful.groupby(["party", "term"])[
        ["common_score", "true_common_score", "score"]
    ].mean()
    gaps = means.loc[1] - means.loc[-1]
    growth = gaps.iloc[-1] / gaps.iloc[0]
    assert growth.true_common_score > 1.15
    assert growth.common_score == pytest.approx(growth.true_common_score, abs=0.08)
    assert growth.score < 1.06


def test_a_switch_of_party_shows_as_a_jump(eventful):
    switches = eventful[eventful.is_switcher].dropna(subset="common_change")
    assert len(switches) > 30
    assert (switches.common_change / switches.true_common_change).median() > 0.9
    assert switches.common_change_covered.mean() > 0.85


def test_a_change_of_label_alone_moves_nobody():
    votes = plant_history(0, terms=4)
    renamed = scores_of(
        with_members(votes, party=votes.members.party * (1 + votes.members.term // 2))
    )
    assert (renamed.common_score - scores_of(votes).common_score).abs().quantile(0.99) < 0.2


def test_a_conversion_shows_even_without_a_change_of_party():
    votes = plant_history(1, terms=4, switchers=0.03, rollcalls=400)
    found = against_truth(with_members(votes, party=0)).query("is_switcher").dropna()
    assert len(found) >= 3
    assert (found.common_change / found.true_common_change).median() > 0.75


def test_a_change_is_measured_from_the_last_regular_session():
    votes = plant_history(15, terms=5, turnover=0)
    found = scores_of(with_members(votes, is_special=votes.members.term.isin([0, 2, 3])))
    scores, changes = (
        found.pivot(index="person", columns="term", values=name)
        for name in ("common_score", "common_change")
    )
    for term, since in {1: 0, 2: 1, 3: 1, 4: 1}.items():
        np.testing.assert_allclose(changes[term], scores[term] - scores[since])


def test_score_and_rank_intervals_tell_one_story():
    # Between two tight parties the width of the gap is in doubt, but nobody's side is.
    votes = plant_history(
        2, terms=2, seats=(150,), rollcalls=500, spread=0.15, drift=0.03, rebels=0.04
    )
    for _, own in scores_of(votes).groupby("chamber"):
        for member in own.itertuples():
            assert member.rank_low > (own.score_high < member.score_low).sum()
            assert member.rank_high <= (own.score_low <= member.score_high).sum()
            # Nobody's interval reaches much past those of all the members whom they might pass.
            assert member.score_high <= own.score_high[own["rank"] >= member.rank_high].max()
            assert member.score_low >= own.score_low[own["rank"] <= member.rank_low].min()


def test_one_term_is_the_chamber_alone():
    votes = plant_history(3, terms=1)
    found = scores_of(votes)
    alone = ideal_points(votes.chambers[0], votes.members.leaning.to_numpy(float))
    np.testing.assert_array_equal(found.score, alone.scores)
    np.testing.assert_allclose(found.common_score, found.score, atol=1e-9)
    assert found.common_change.isna().all()


@pytest.mark.parametrize(("kept", "scales"), [(0, [0, 0, 1, 1]), (4, [0, 0, 1, 1]), (5, [0] * 4)])
def test_terms_that_too_few_people_tie_are_on_separate_scales(kept, scales):
    votes = plant_history(4, terms=4, turnover=0)
    members = votes.members
    is_new = (members.term >= 2) & (members.person >= kept)
    found = scores_of(with_members(votes, person=members.person + 1000 * is_new))
    assert found.groupby("term").scale.max().tolist() == scales
    assert found.query("term == 2").common_change.count() == (kept if kept >= 5 else 0)
    np.testing.assert_allclose(found.groupby("scale").common_score.mean(), 0, atol=0.02)


def test_fewer_ties_leave_more_doubt_about_where_a_chamber_lies():
    votes = plant_history(4, terms=2, turnover=0)
    doubts = []
    for kept in (5, 60):
        people = votes.members.person + 1000 * votes.members.term * (votes.members.person >= kept)
        origins = linked_ideal_points(*with_members(votes, person=people), STEP).origins
        doubts.append((origins[1] - origins[0])[1:].std())
    assert doubts[0] > 2 * doubts[1]


def test_one_person_who_sits_in_two_chambers_for_many_terms_does_not_tie_them():
    one, other = (plant_history(seed, terms=8, seats=(15,), turnover=0) for seed in (5, 6))
    people = other.members.person
    second = other.members.assign(chamber=other.members.chamber + 8, person=-people)
    chambers = one.chambers | {key + 8: signs for key, signs in other.chambers.items()}
    found = scores_of(Votes(chambers, pd.concat([one.members, second], ignore_index=True)))
    assert found.groupby("chamber").scale.max().tolist() == [0] * 8 + [1] * 8
    assert found.query("person == 0").common_change.count() == 14


def test_a_term_that_cannot_be_scaled_is_passed_over():
    votes = plant_history(7, terms=4)
    votes.chambers[1] = votes.chambers[1][:, :10]
    votes.chambers[2] = np.random.default_rng(0).choice(np.int8([-1, 1]), votes.chambers[2].shape)
    history = linked_ideal_points(*votes, STEP)
    assert (list(history.chambers), sorted(history.refusals)) == ([0, 3], [1, 2])
    assert set(history.members.scale) == {0}


def test_returning_members_keep_their_side_where_no_party_is_known_to_be_left():
    found = against_truth(with_members(plant_history(8, terms=12), leaning=np.nan))
    assert abs(found.common_score.corr(found.truth)) > 0.98
    assert set(found.direction) == {"arbitrary"}


def test_a_term_in_which_everyone_changes_places_mirrors_no_later_one():
    votes = plant_history(9, terms=5)
    members = votes.members
    # From the third term on, each seat's name goes to someone at the other end.
    ranks = members.groupby("term").truth.rank().astype(int)
    found = scores_of(with_members(votes, person=ranks.where(members.term < 2, 61 - ranks)))
    assert found.groupby("term").apply(lambda own: own.score.corr(own.truth)).min() > 0.9


@pytest.mark.parametrize("named", ["party == 1", "person == person.max()"])
def test_naming_the_left_mirrors_the_scale_and_changes_nothing_else(named):
    votes = plant_history(10, terms=3)
    usual = scores_of(votes)
    is_named = votes.members.eval(named)
    sign = -np.sign(usual.score[is_named].mean())
    found = scores_of(with_members(votes, is_named=is_named))
    assert set(found.direction) == {"setting" if sign > 0 else "reversed"}
    np.testing.assert_allclose(found.common_score, sign * usual.common_score)
    np.testing.assert_allclose(
        found.common_score_high - found.common_score_low,
        usual.common_score_high - usual.common_score_low,
        atol=1e-5,
    )


def test_a_named_members_party_goes_left_on_a_scale_that_lacks_them():
    votes = plant_history(11, terms=1, seats=(30, 30))
    is_named = votes.members.index == votes.members.query("house == 0").truth.idxmax()
    found = scores_of(with_members(votes, is_named=is_named, leaning=np.nan))
    assert (found.query("party == 1").groupby("scale").score.mean() < 0).tolist() == [True, True]


def test_a_member_who_votes_at_random_is_marked_and_keeps_the_place_of_their_other_terms():
    votes = plant_history(12, terms=3, turnover=0)
    votes.chambers[1][0] = np.random.default_rng(0).choice([-1, 1], votes.chambers[1].shape[1])
    found = against_truth(votes)
    [marked] = found[found.is_off_axis].itertuples()
    assert (marked.person, marked.term, marked.common_score_covered) == (0, 1, 1)


def test_a_second_dimension_shows_only_where_one_was_planted():
    shares = {}
    for second in (0, 0.8):
        [signs] = plant_history(13, terms=1, seats=(100,), second=second).chambers.values()
        shares[second] = dimension_shares(signs, ideal_points(signs))
    assert shares[0][0] > shares[0.8][0] > 0.3
    assert shares[0][1] < 0.01 < 0.05 < shares[0.8][1]


def test_the_other_terms_help_to_predict_hidden_votes():
    votes = plant_history(14, terms=20, seats=(15,), rollcalls=60)
    assert held_out_loss(votes) < held_out_loss(votes, None)


def test_the_supreme_court_against_martin_and_quinn(real_data):
    votes = real_histories.court(real_data)
    found = real_histories.against_published(scores_of(votes))
    assert found["terms"] == 71
    assert found["pooled"] >= 0.94
    assert found["lowest_term"] >= 0.8
    assert held_out_loss(votes) <= held_out_loss(votes, None)


def test_the_general_assembly_against_bailey_strezhnev_and_voeten(real_data):
    votes = real_histories.assembly(real_data)
    found = real_histories.against_published(scores_of(votes))
    assert found["terms"] > 60
    assert found["pooled"] >= 0.94
    assert found["median_term"] >= 0.9
    assert found["moving_30_percentiles"] <= 0.003
    assert held_out_loss(votes) <= held_out_loss(votes, None)
