import numpy as np
import pytest

from tests.benchmarks.interval_coverage import Legislature, coverage, fit
from udfs.networks.resampling import PANEL, interval, resample, stability, stays_in_group


def party_line(rollcalls):
    return np.outer([1, 1, 1, 1, -1, -1, -1], np.resize([1, -1], rollcalls)).astype(np.int8)


def certainty(signs, seed=0):
    return resample(signs, fit(signs).communities, seed)


def stays(signs, **options):
    communities = fit(signs).communities
    return stability(communities, resample(signs, communities, seed=0, **options).partitions)


def test_identical_roll_calls_leave_only_the_doubt_about_unseen_ones():
    result = certainty(party_line(30))
    # Cliques with 12 and 6 of the 18 tie ends: 1 - (2/3)² - (1/3)².
    assert (result.low, result.high) == pytest.approx((4 / 9 * 0.025 ** (1 / 30), 4 / 9), abs=1e-5)
    assert stays(party_line(30)).tolist() == [1] * 7


def test_a_member_with_one_vote_stays_only_when_it_is_drawn():
    signs = party_line(30)
    signs[0, 1:] = 0
    assert stays(signs, resamples=600)[0] == pytest.approx(1 - (29 / 30) ** 29, abs=0.06)


def test_a_member_torn_between_the_parties_is_unstable():
    parties = np.outer(np.repeat([1, -1], 10), np.ones(41))
    shares = stays(np.vstack([parties, np.resize([1, -1], 41)]).astype(np.int8))
    assert shares[:-1].min() == 1
    assert 0.35 < shares[-1] < 0.75


def test_few_roll_calls_look_less_certain():
    legislature = Legislature("three weak blocs", 40, seed=0)
    votes = [legislature.contested_votes(count) for count in (40, 1400)]
    few, many = map(certainty, votes)
    assert few.high - few.low > 4 * (many.high - many.low)
    assert stays(votes[0]).mean() < stays(votes[1]).mean()


@pytest.mark.parametrize(
    ("blocs", "rollcalls", "widest"),
    [("no blocs", 5, 0.3), ("no blocs", 40, 0.12), ("two strong parties", 40, 0.12)],
)
def test_intervals_hold_the_truth_without_being_vacuous(blocs, rollcalls, widest):
    legislature = Legislature(blocs, 30, seed=0)
    truth = fit(legislature.contested_votes(20_000)).max_modularity
    covered, width = coverage(legislature, truth, rollcalls, trials=50)
    assert covered >= 0.88
    assert width < widest


def test_a_panel_of_members_gives_the_whole_networks_interval():
    signs = Legislature("two strong parties", 2 * PANEL, seed=0).contested_votes(60)
    whole = certainty(signs)
    limits = interval(signs, fit(signs).communities, whole.maximum, seed=0)
    assert limits == pytest.approx((whole.low, whole.high), abs=0.1 * whole.margin)


def test_the_seed_alone_decides_the_draws():
    signs = Legislature("no blocs", 20, seed=0).contested_votes(40)
    assert certainty(signs, 1).high == certainty(signs, 1).high != certainty(signs, 2).high


def test_too_few_roll_calls_give_no_interval():
    assert certainty(party_line(4)) is None


def test_a_resample_may_have_no_tie():
    signs = np.array([[1] * 10, [1] + [-1] * 9], dtype=np.int8)
    result = certainty(signs)
    assert (result.low, result.high) == pytest.approx((0, 0), abs=1e-6)


def test_the_smaller_half_of_a_split_community_has_left_it():
    is_staying = stays_in_group(np.array([1, 1, 1, 2, 2]), np.array([3, 3, 1, 2, 2]))
    assert is_staying.tolist() == [True, True, False, True, True]
