"""Planted shifts are found and dated, and chambers without one raise few alarms."""

import numpy as np
import pytest

from tests.udfs.people.trials import crossing, loyalists, partisan_votes_last, records_of, simulated
from udfs.people.shifts import find_shifts


@pytest.fixture(scope="module")
def chamber():
    return simulated(27, seats=100, rollcalls=600)


@pytest.mark.parametrize("agenda", [lambda records: records, partisan_votes_last])
def test_at_most_one_chamber_in_twenty_raises_a_false_alarm(agenda):
    alarms = [bool(find_shifts(agenda(simulated(seed, 50, 250)))) for seed in range(60)]
    assert np.mean(alarms) <= 0.05


@pytest.mark.parametrize(("share", "count"), [(1, 1), (0.4, 1), (0.6, 4)])
def test_planted_shifts_are_found_near_their_date(chamber, share, count):
    rows = loyalists(chamber)[3 : 3 + count]
    shifts = find_shifts(crossing(chamber, rows, slice(300, None), share))
    assert sorted(shift.row for shift in shifts) == sorted(rows)
    for shift in shifts:
        assert abs(shift.column - 300) < 25
        assert shift.earliest_column <= shift.column <= shift.latest_column
        assert shift.loyalty_after == pytest.approx(shift.loyalty_before * (1 - share), abs=0.1)


def test_leaving_and_coming_back_is_two_shifts(chamber):
    away, back = find_shifts(crossing(chamber, loyalists(chamber)[:1], slice(150, 330)))
    assert (away.column, back.column) == pytest.approx((150, 330), abs=10)
    assert (away.loyalty_after, away.votes_after) == (back.loyalty_before, back.votes_before)


def test_a_switcher_is_compared_with_the_party_that_they_began_in():
    signs = np.repeat([[1] * 100, [-1] * 100], 10, axis=0)
    signs[0, :40], signs[10, 40:] = 0, 0
    records = records_of(signs, np.repeat([0, 1], 10), [*range(10), 0, *range(10, 19)])
    [shift] = find_shifts(records)
    assert shift[:2] == (10, 40)
    assert shift[4:10] == (40, 60, 1, 0, 1, 1)


def test_tactical_votes_are_no_shift(chamber):
    planted = crossing(chamber, loyalists(chamber)[:1], slice(300, None), 0.4)
    assert find_shifts(planted._replace(is_tactical=planted.signs != chamber.signs)) == []


@pytest.mark.parametrize("parties", [[-1] * 12, [0] * 12, range(12)])
def test_nobody_is_tested_without_a_party_and_an_opposition(parties):
    signs = np.random.default_rng(0).choice([-1, 1], (12, 100))
    assert find_shifts(records_of(signs, parties)) is None


@pytest.mark.parametrize("shape", [(0, 0), (12, 0)])
def test_a_chamber_with_no_contested_vote_is_not_tested(shape):
    assert find_shifts(records_of(np.zeros(shape), np.arange(shape[0]) % 2)) is None
