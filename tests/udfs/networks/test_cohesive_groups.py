import numpy as np
import pytest

from tests.benchmarks.group_finding import alarms, is_recovered, party
from udfs.networks.cohesive_groups import cohesive_groups


def test_a_group_by_hand():
    signs = np.ones((20, 60), np.int8)
    signs[:4, :20] = -1
    signs[0, :2] = 1
    signs[4, :5] = -1
    [group] = cohesive_groups(signs)
    assert np.flatnonzero(group.is_member).tolist() == [0, 1, 2, 3]
    assert (group.own_rollcalls, group.support, group.outside_support, group.margin) == (
        pytest.approx((20, 78 / 80, 5 / 320, 18 / 20 - 5 / 20))
    )


@pytest.mark.parametrize("seed", range(4))
def test_groups_of_6_and_30_are_found_in_a_party_of_220_in_any_order(seed):
    signs, planted = party(seed, spread=1.2, groups=(6, 30), mavericks=5)
    order = np.random.default_rng(seed).permutation(220)
    assert is_recovered(signs[order], planted[order])


def test_members_who_missed_many_votes_are_still_found():
    signs, planted = party(0, spread=0.5, groups=(6, 30))
    signs[::3, :320] = 0
    assert is_recovered(signs, planted)


@pytest.mark.parametrize("size", [12, 50, 220])
def test_noise_and_mavericks_make_no_group(size):
    assert alarms(spread=0, size=size, trials=8).tolist() == [0, 0]


def test_the_ends_of_a_wide_party_are_wings_and_not_distinct():
    assert alarms(spread=2.5, size=220, trials=4).tolist() == [0, 1]


@pytest.mark.parametrize(
    "signs", [np.ones((30, 50)), np.zeros((30, 50)), -np.eye(8), np.ones((9, 0))]
)
def test_nothing_to_find(signs):
    assert cohesive_groups(signs.astype(np.int8)) == []
