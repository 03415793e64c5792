import numpy as np
import pytest

from udfs.scaling.pivots import pivot_probabilities, with_stand_ins


@pytest.mark.parametrize(
    ("seats", "from_left", "from_right"),
    [
        (100, [50, 60, 67], [51, 41, 34]),
        (99, [50, 60, 66], [50, 40, 34]),
        (5, [3, 3, 4], [3, 3, 2]),
    ],
)
def test_a_certain_order_has_the_textbook_pivots(seats, from_left, from_right):
    draws, tenures = np.tile(np.arange(seats), (3, 1)), np.tile([1, 9], (seats, 1))
    found = pivot_probabilities(draws, tenures, np.array([1 / 2, 3 / 5, 2 / 3]))
    assert [(side.argmax(axis=1) + 1).tolist() for side in found] == [from_left, from_right]
    assert all((side.max(axis=1) == 1).all() for side in found)


def test_a_member_and_their_successor_never_count_together():
    # The leftmost seat changes hands twice. Counting all five would make the median a leftist.
    draws = np.tile([-3, -2, -1, 0, 1], (30, 1))
    tenures = np.array([[1, 10], [11, 20], [21, 30], [1, 30], [1, 30]])
    assert pivot_probabilities(draws, tenures, np.array([0.5]))[0].tolist() == [[0, 0, 0, 1, 0]]


def test_probabilities_are_the_shares_of_draws():
    draws = np.array([[0, 1, 2], [1, 0, 2], [0, 1, 2], [0, 2, 1]])
    left, _ = pivot_probabilities(draws, np.tile([1, 1], (3, 1)), np.array([0.5]))
    assert left.tolist() == [[0.25, 0.5, 0.25]]


def test_an_unscaled_member_stands_with_their_party_or_anywhere():
    draws = np.tile([-2.0, -1, 1], (200, 1))
    is_scaled = np.array([True, False, True, True, False])
    filled = with_stand_ins(draws, is_scaled, np.array([7, 7, 7, 8, 9]))
    assert [set(column) for column in filled.T] == [{-2}, {-2, -1}, {-1}, {1}, {-2, -1, 1}]
