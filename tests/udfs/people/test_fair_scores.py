"""Scores that are fair to whoever missed votes."""

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from tests.udfs.people.trials import (
    BLANKINGS,
    LIMITS,
    blanking_moves,
    partisan_votes_last,
    records_of,
    simulated,
)
from udfs.people.rankings import fair_scores


def scores(records):
    return fair_scores(records, np.isin(records.parties, (0, 1)), seed=0)


def test_with_no_vote_missed_the_scores_are_the_plain_ones():
    records = simulated(0)
    signs = np.where(records.signs == 0, 1, records.signs)
    found = scores(records._replace(signs=signs))
    adjacency = np.mean(signs[:, None] == signs, axis=2) - np.eye(len(signs))
    matrix = nx.modularity_matrix(nx.from_numpy_array(adjacency), weight="weight")
    values, vectors = np.linalg.eigh(matrix / adjacency.sum())
    assert np.allclose(found.unadjusted_divisiveness, np.sqrt(vectors**2 @ values.clip(0)))
    is_across = records.parties[:, None] != records.parties
    assert np.allclose(found.bipartisanship, adjacency.mean(axis=1, where=is_across))


@pytest.mark.parametrize("blanking", BLANKINGS)
@pytest.mark.parametrize("agenda", [lambda records: records, partisan_votes_last])
def test_blanking_votes_leaves_party_percentiles_where_they_were(blanking, agenda):
    chambers = [agenda(simulated(seed, seats=60, rollcalls=250)) for seed in (1, 20)]
    moves = pd.concat(blanking_moves(one, one.parties >= 0, blanking, 10) for one in chambers)
    assert len(moves) > 80
    assert (moves.mean().abs() <= pd.Series(LIMITS)).all(), moves.mean()


def test_a_loyalist_who_came_for_the_friendly_votes_is_no_more_bipartisan_than_the_rest():
    signs = np.repeat([[1] * 10, [-1] * 5 + [1] * 5], 6, axis=0)
    signs[0, :4] = 0
    found = scores(records_of(signs, np.repeat([0, 1], 6)))
    assert found.bipartisanship[:6] == pytest.approx(0.5)


def test_a_switcher_is_one_person_and_loyal_to_each_party_in_turn():
    signs = np.repeat([[1] * 10, [-1] * 10], 6, axis=0)
    signs[0, 4:], signs[6, :5] = 0, 0
    found = scores(records_of(signs, np.repeat([0, 1], 6), [*range(6), 0, *range(6, 11)]))
    assert found.bipartisanship == pytest.approx([0] * 11)


def test_a_tactical_vote_is_not_bipartisan_but_stays_in_the_network():
    signs = np.repeat([[1] * 10, [-1] * 10], 6, axis=0)
    signs[0, :2] = -1
    records = records_of(signs, np.repeat([0, 1], 6))
    plain = scores(records)
    records.is_tactical[0, :2] = True
    marked = scores(records)
    assert (plain.bipartisanship[0], marked.bipartisanship[0]) == pytest.approx((0.2, 0))
    assert marked.divisiveness == pytest.approx(plain.divisiveness)


@pytest.mark.parametrize("size", [20, 200])
def test_two_equal_blocs_that_never_agree_score_about_one(size):
    signs = np.repeat([[1, -1], [-1, 1]], size // 2, axis=0)
    found = scores(records_of(signs, np.repeat([0, 1], size // 2)))
    assert found.divisiveness == pytest.approx(1, abs=1.2 / size)


def test_a_random_part_of_a_chamber_is_as_divisive_as_the_whole():
    whole, random = simulated(2, seats=200), np.random.default_rng(0)
    parts = [random.permutation(len(whole.signs))[:25] for _ in range(40)]
    means = [scores(records_of(whole.signs[p], whole.parties[p])).divisiveness for p in parts]
    assert np.mean(means) == pytest.approx(scores(whole).divisiveness.mean(), rel=0.05)


@pytest.mark.parametrize("signs", [[[1]], [[1], [-1]], [[1, 1], [1, 0], [-1, -1]]])
def test_a_tiny_chamber_without_parties_gets_no_score_that_needs_more(signs):
    found = scores(records_of(signs, [-1] * len(signs)))
    assert np.isnan([found.divisiveness, found.bipartisanship]).all()
