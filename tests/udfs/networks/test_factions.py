import networkx as nx
import numpy as np
import pytest

from udfs.networks.agreement import agreement_matrix
from udfs.networks.factions import best_split


def party(positions, random, rollcalls=300):
    """Return the votes of members who vote by their positions on a line, with noise."""
    leaning = positions[:, None] + random.normal(0, 1.5, rollcalls)
    return np.sign(random.logistic(leaning, 0.5)).astype(np.int8)


def camps(sizes, opposed, rollcalls=100):
    """Return the votes of two camps that differ on the first `opposed` roll calls."""
    signs = np.ones((sum(sizes), rollcalls), dtype=np.int8)
    signs[sizes[0] :, :opposed] = -1
    return signs


def test_two_camps_by_hand():
    split = best_split(camps([9, 3], opposed=40), seed=0)
    assert split.sides.tolist() == [1] * 9 + [2] * 3
    assert (split.agreement_gap, split.separation) == pytest.approx((0.4, 1))
    assert (split.p_bell, split.p_even, split.verdict) == (1 / 1000, 1 / 1000, "distinct")


def test_a_clean_but_trivial_split_is_not_real():
    split = best_split(camps([50, 50], opposed=2), seed=0)
    assert (split.p_even, split.verdict) == (1 / 1000, "none")


@pytest.mark.parametrize("seed", range(5))
def test_a_planted_faction_is_found_in_any_member_order(seed):
    random = np.random.default_rng(seed)
    planted = random.permutation(np.repeat([1, 2], [60, 15]))
    signs = party(2.5 * planted - 3 + random.normal(0, 0.2, 75), random)
    split = best_split(signs, seed=0)
    assert split.verdict == "distinct"
    assert split.sides.tolist() == planted.tolist()
    sides = [np.flatnonzero(planted == side) for side in (1, 2)]
    assert split.modularity == pytest.approx(
        nx.community.modularity(nx.from_numpy_array(agreement_matrix(signs)), sides)
    )


def test_rebels_who_agree_less_with_each_other_than_with_the_rest_are_no_faction():
    signs = np.ones((30, 100), dtype=np.int8)
    for rebel in range(4):
        signs[rebel, 20 * rebel : 20 * rebel + 20] = -1
    signs[:4, 90:] = -1
    split = best_split(signs, seed=0)
    assert split.sides.tolist() == [2] * 4 + [1] * 26
    assert (split.inside_agreement[1], split.outside_agreement) == pytest.approx((0.6, 0.7))
    assert (split.p_even, split.verdict) == (1 / 1000, "none")


def test_absences_do_not_place_a_member():
    random = np.random.default_rng(0)
    signs = party(np.repeat([0, 2.5], [30, 10]), random)
    signs[::2, :140] = 0
    assert best_split(signs, seed=0).sides.tolist() == [1] * 30 + [2] * 10


def crowds(spread):
    random = np.random.default_rng(0)
    return [best_split(party(random.normal(0, spread, 50), random), seed=0) for _ in range(100)]


def test_noise_is_significant_at_the_stated_rate_and_never_a_split():
    splits = crowds(spread=0)
    # 13 is the 99.9th percentile of 100 tests at the 5% level.
    assert sum(split.p_bell <= 0.05 for split in splits) <= 13
    assert {split.verdict for split in splits} == {"none"}


def test_one_wide_crowd_is_seldom_two_distinct_camps():
    splits = crowds(spread=0.7)
    assert min(split.agreement_gap for split in splits) > 0.05
    assert sum(split.verdict == "distinct" for split in splits) <= 5


def test_an_even_spread_has_graded_wings():
    signs = party(np.linspace(-1.5, 1.5, 200), np.random.default_rng(0))
    assert best_split(signs, seed=0).verdict == "graded"


@pytest.mark.parametrize(
    "signs",
    [camps([3, 2], 50), camps([5, 5], 0), camps([5, 5], 19, rollcalls=19), np.zeros((8, 30))],
    ids=["too small", "unanimous", "few roll calls", "no votes"],
)
def test_no_split(signs):
    assert best_split(signs, seed=0) is None
