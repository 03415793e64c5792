import random

import pytest

from udfs.networks.blocs import Group, link_groups


def group(name, people, label="Whig"):
    """The digits of `name` are the Congress, and each character of `people` is a person."""
    return Group(int(name[1:]), name, label, frozenset(people))


def test_people_link_groups_whatever_their_names():
    groups = [group("a1", "abc"), group("b1", "xyz"), group("a2", "xyw"), group("b2", "bcd")]
    assert link_groups(groups) == {"a1": "a1", "b1": "b1", "a2": "b1", "b2": "a1"}


def test_turnover_does_not_count_against_a_link():
    assert link_groups([group("a1", "abcdefgh"), group("a2", "abstuvwx")])["a2"] == "a1"


def test_the_larger_part_of_a_split_keeps_the_bloc_and_the_smaller_can_return():
    groups = [group("a1", "abcdefg"), group("a2", "abc"), group("b2", "defg")]
    groups += [group("a3", "abcdefg"), group("a4", "abc"), group("b4", "defg")]
    founders = link_groups(groups)
    assert [founders[name] for name in ("b2", "a3", "b4")] == ["a1"] * 3
    assert founders["a2"] == founders["a4"] == "a2"


def test_a_reshuffle_founds_new_blocs():
    groups = [group("a1", "abcd"), group("b1", "wxyz"), group("a2", "abwx"), group("b2", "cdyz")]
    assert len(set(link_groups(groups).values())) == 4


def test_a_bloc_ends_when_its_label_stops_being_true():
    assert link_groups([group("a1", "abc"), group("a2", "abc", "Republican")])["a2"] == "a2"


@pytest.mark.parametrize(("name", "founder"), [("a6", "a1"), ("a7", "a7")])
def test_a_bloc_survives_a_gap_of_four_congresses(name, founder):
    assert link_groups([group("a1", "abc"), group(name, "abc")])[name] == founder


@pytest.mark.parametrize("seed", range(10))
def test_neither_order_nor_later_congresses_change_a_link(seed):
    chance = random.Random(seed)
    groups = []
    for congress in range(1, 9):
        people = chance.sample("abcdefghijkl", 9)
        groups += [group(f"a{congress}", people[:5]), group(f"b{congress}", people[5:])]
    founders = link_groups(groups)
    assert link_groups(chance.sample(groups, len(groups))) == founders
    assert link_groups(groups[:8]).items() <= founders.items()
    assert len({(each.congress, founders[each.name]) for each in groups}) == len(groups)
