"""Simulated chambers, and what the tests and benchmarks do to a chamber's votes."""

import numpy as np
import pandas as pd

from loaders.simulation import Scenario
from loaders.simulation.floor import hold_votes
from loaders.simulation.history import History
from udfs.people.rankings import fair_scores
from udfs.people.records import Records

LIMITS = {"bipartisanship": 3, "divisiveness": 8, "solidarity": 8, "centrality": 8}
"""The most that blanking may move a mean party percentile."""
BLANKINGS = ("first", "last", "random")


def records_of(signs, parties, people=None):
    signs = np.array(signs, np.int8)
    people = np.arange(len(signs)) if people is None else np.array(people)
    return Records(signs, people, np.array(parties), np.zeros(signs.shape, bool))


def simulated(seed, seats=90, rollcalls=125):
    """The regular voters and contested roll calls of a House in which nobody's views change."""
    congress = 90 + seed % 30
    scenario = Scenario(range(congress, congress + 1), seats, rollcalls=rollcalls, seed=seed)
    sitting = next(iter(History(scenario)))
    votes = hold_votes(scenario, sitting)[1]
    ids, rows = np.unique(votes["icpsr"].to_numpy(), return_inverse=True)
    columns = votes["rollnumber"].to_numpy() - 1
    signs = np.zeros((len(ids), columns.max() + 1), np.int8)
    signs[rows, columns] = np.array([0, 1, 1, 1, -1, -1, -1, 0, 0, 0])[
        votes["cast_code"].to_numpy()
    ]
    signs = signs[:, np.abs(signs.sum(axis=0)) <= 0.94 * np.count_nonzero(signs, axis=0)]
    caucuses = {term.member.icpsr: term.member.caucus for term in sitting.terms}
    is_regular = (np.mean(signs != 0, axis=1) >= 0.5) & np.isin(ids, list(caucuses))
    return records_of(signs[is_regular], [caucuses[icpsr] // 200 for icpsr in ids[is_regular]])


def blanking_moves(records, is_main, blanking, groups, seed=0):
    """Blank 40% of the votes of a tenth of the good attenders at a time, in `groups` turns.

    Returns a row per blanked person, with the change in each of their party percentiles.
    """
    random = np.random.default_rng(seed)
    first_rows = np.unique(records.people, return_index=True)[1]

    def percentiles(signs):
        scores = fair_scores(records._replace(signs=signs), is_main, seed=0)
        peers = pd.DataFrame(scores._asdict())[list(LIMITS)].groupby(records.parties[first_rows])
        return 100 * (peers.rank() - 1) / (peers.transform("count") - 1)

    before, moves = percentiles(records.signs), []
    attenders = np.flatnonzero(is_main & (np.mean(records.signs != 0, axis=1) > 0.9))
    for rows in np.array_split(random.permutation(attenders), 10)[:groups]:
        signs = records.signs.copy()
        for row in rows:
            cast = np.flatnonzero(signs[row])
            order = {"first": cast, "last": cast[::-1], "random": random.permutation(cast)}
            signs[row, order[blanking][: round(0.4 * len(cast))]] = 0
        moves.append((percentiles(signs) - before).iloc[records.people[rows]])
    return pd.concat(moves)


def loyalists(records, party=0):
    """The party's good attenders, those who vote most unlike the other party first."""
    gap = np.mean(records.signs[records.parties == party], axis=0) - np.mean(
        records.signs[records.parties != party], axis=0
    )
    rows = np.flatnonzero((records.parties == party) & (np.mean(records.signs != 0, axis=1) > 0.85))
    return rows[np.argsort(-records.signs[rows] @ gap)]


def crossing(records, rows, span, share=1.0, seed=0):
    """Plant a shift: in the span, the rows cast that share of votes with the other party."""
    random, signs = np.random.default_rng(seed), records.signs.copy()
    for row in rows:
        line = np.sign(records.signs[records.parties != records.parties[row]].sum(axis=0))
        crosses = (random.random(len(line)) < share) & (signs[row] != 0)
        signs[row, span] = np.where(crosses, line, signs[row])[span]
    return records._replace(signs=signs)


def partisan_votes_last(records, seed=0):
    """Change the agenda and nobody's views: roll calls that split the parties come later."""
    gap = np.abs(np.subtract(*(records.signs[records.parties == p].mean(axis=0) for p in (0, 1))))
    order = np.argsort(gap + np.random.default_rng(seed).normal(0, 0.8, len(gap)))
    return records._replace(signs=records.signs[:, order])
