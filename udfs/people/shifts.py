"""When a person's voting changed, relative to their party.

Loyalty is voting with the party's majority when it opposed the majority of everyone else. It rises
and falls with the agenda, so each vote is set against what like-minded members of the party did on
the same roll call. A shift is the cut in time that best explains what is left.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from udfs.arrays import Labels, Mask, Vector
from udfs.ballots import sides_taken
from udfs.people.records import Floats, Records, by_person, in_force, party_tallies

LEVEL = 0.025
"""The p-value that a shift needs. The aim is a 5% chance of any false shift in a chamber, and half
of that is kept in reserve for changes of agenda, which the test does not model.
"""
FEWEST_VOTES = 15
"""The fewest votes that a person must cast before a shift, and after it."""
FEWEST_IN_PARTY = 5
PEER_SHARE = 0.25
STRETCHES = 24
NEWTON_STEPS = 4
DATE_LIMIT = 7.35
"""A cut this far below the best in deviance is outside its 95% interval (Siegmund 1988)."""


class Shift(NamedTuple):
    row: int
    """The person's first record, whose party is the one compared with."""
    column: int
    """The first roll call after the shift, and the limits of its 95% interval."""
    earliest_column: int
    latest_column: int
    votes_before: int
    votes_after: int
    loyalty_before: float
    loyalty_after: float
    party_loyalty_before: float
    party_loyalty_after: float
    p_value: float
    """Allows for every date and every person tried in the chamber."""


class _Party(NamedTuple):
    """A row per person, and a column per roll call on which the party opposed the rest."""

    rows: Labels
    columns: Labels
    sides: Floats
    """1 with the party, -1 against it, 0 for no vote."""
    peers: Floats
    """The log-odds that a like-minded member was loyal."""
    loyalty: Floats
    """The whole party's, by roll call."""


def find_shifts(records: Records) -> list[Shift] | None:
    """Return every shift in a chamber, or None if nobody cast enough votes to be tested."""
    parties = list(_parties(records._replace(signs=sides_taken(records.signs))))
    tested = sum(len(party.rows) for party in parties)
    shifts = [shift for party in parties for shift in _party_shifts(party, tested)]
    return shifts if tested else None


def _parties(records: Records) -> Iterator[_Party]:
    signs, is_current = records.sincere, in_force(records.signs, records.people)
    votes = by_person(signs * is_current, records.people)
    first_rows = np.flatnonzero(is_current[:, :1])
    margins, cast = party_tallies(signs, records.parties)
    for party, margin in enumerate(margins[:-1]):
        is_member = records.parties == party
        columns = np.flatnonzero(
            (margin * (margins.sum(axis=0) - margin) < 0) & (cast[party] >= FEWEST_IN_PARTY)
        )
        line = np.sign(margin[columns])
        rows = first_rows[is_member[first_rows]]
        sides = votes[records.people[rows]].take(columns, axis=1) * line
        is_tested = np.count_nonzero(sides, axis=1) >= 2 * FEWEST_VOTES
        if is_tested.any():
            rows, sides = rows[is_tested], sides[is_tested]
            mean = np.abs(margin[columns]) / cast[party, columns]
            is_self = records.people[rows, None] == records.people[is_member]
            members = signs[is_member].take(columns, axis=1) * line
            peers = _peer_log_odds(sides, members, is_self, mean)
            yield _Party(rows, columns, sides, peers, (1 + mean) / 2)


def _peer_log_odds(sides: Floats, members: Floats, is_self: Mask, mean: Floats) -> Floats:
    """Peers are the quarter of the party whose departures from its mean are most like one's own."""
    own, theirs = ((votes - mean) * np.abs(votes) for votes in (sides, members))
    likeness = np.where(is_self, -np.inf, own @ theirs.T / np.sqrt(1 + np.sum(theirs**2, axis=1)))
    count = max(FEWEST_IN_PARTY - 1, round(PEER_SHARE * len(members)))
    is_peer = (likeness >= np.partition(likeness, -count, axis=1)[:, [-count]]) & ~is_self
    weights = is_peer.astype(np.float32)
    # The party counts as two more peers, and half a vote each way keeps the odds finite.
    net, total = weights @ members + 2 * mean, weights @ np.abs(members) + 3
    return np.log((total + net) / (total - net))


def _party_shifts(party: _Party, tested: int) -> Iterator[Shift]:
    chances = _loyalty_chances(party.sides, party.peers)
    clustering = max(1, np.median(_clustering((party.sides > 0) - chances)))
    # Screen everyone at once, and run the slow test only on those who pass. It can only raise a
    # p-value, so the screen loses no shift.
    deviances = _deviances(party.sides, chances).max(axis=1) / clustering
    votes = np.count_nonzero(party.sides, axis=1)
    for person in np.flatnonzero(_p_value(deviances, votes) * tested <= LEVEL):
        cast = np.flatnonzero(party.sides[person])
        sides, peers = party.sides[person, cast], party.peers[person, cast]
        cuts = _cuts(sides, peers, clustering, LEVEL / tested)
        ends = [0, *(cut[0] for cut in cuts), len(cast)]
        for (cut, earliest, latest, p_value), start, stop in zip(
            cuts, ends, ends[2:], strict=False
        ):
            before, after = cast[start:cut], cast[cut:stop]
            is_loyal, columns = party.sides[person] > 0, party.columns[cast]
            yield Shift(
                row=party.rows[person],
                column=columns[cut],
                earliest_column=columns[earliest],
                latest_column=columns[latest],
                votes_before=len(before),
                votes_after=len(after),
                loyalty_before=is_loyal[before].mean(),
                loyalty_after=is_loyal[after].mean(),
                party_loyalty_before=party.loyalty[before].mean(dtype=np.float64),
                party_loyalty_after=party.loyalty[after].mean(dtype=np.float64),
                p_value=p_value * tested,
            )


def _cuts(
    sides: Floats, peers: Floats, clustering: float, level: float, start: int = 0
) -> list[tuple[int, int, int, float]]:
    """Cut one person's votes at the best place, if that is significant, and go on in each part."""
    if len(sides) < 2 * FEWEST_VOTES:
        return []
    deviances = _deviances(sides[None], _loyalty_chances(sides[None], peers[None]))[0]
    if _p_value(deviances.max() / clustering, len(sides)) > level:
        return []
    cut = int(deviances.argmax()) + 1
    spans = slice(cut), slice(cut, None)
    chances = np.hstack([_loyalty_chances(sides[None, span], peers[None, span]) for span in spans])
    deviances /= max(clustering, _clustering((sides > 0) - chances)[0])
    p_value = float(_p_value(deviances.max(), len(sides)))
    if p_value > level:
        return []
    plausible = start + 1 + np.flatnonzero(deviances >= deviances.max() - DATE_LIMIT)
    return [
        *_cuts(sides[:cut], peers[:cut], clustering, level, start),
        (start + cut, plausible[0], plausible[-1], p_value),
        *_cuts(sides[cut:], peers[cut:], clustering, level, start + cut),
    ]


def _loyalty_chances(sides: Floats, peers: Floats) -> Floats:
    """Fit each row's own logistic regression on its peers' log-odds. A missed vote has chance 0."""
    is_cast, is_loyal = np.abs(sides), (sides > 0).astype(np.float32)
    votes, loyal = is_cast.sum(axis=1), is_loyal.sum(axis=1)
    peers = peers - (np.vecdot(peers, is_cast) / votes)[:, None]
    intercept, slope = np.log((loyal + 0.5) / (votes - loyal + 0.5)), np.zeros_like(votes)
    squares = peers * peers
    for step in range(NEWTON_STEPS + 1):
        against = -slope[:, None] * peers - intercept[:, None]
        chances = is_cast / (np.exp(against.clip(-12, 12)) + 1)
        if step < NEWTON_STEPS:
            errors, weights = is_loyal - chances, (1 - chances) * chances
            # A standard normal prior around 1 holds the slope of someone who seldom broke ranks.
            a, b = np.vecdot(weights, is_cast) + 0.5, np.vecdot(weights, peers)
            c = np.vecdot(weights, squares) + 1
            level, tilt = np.vecdot(errors, is_cast), np.vecdot(errors, peers) + 1 - slope
            determinant = a * c - b * b
            intercept += ((c * level - b * tilt) / determinant).clip(-2, 2)
            slope += ((a * tilt - b * level) / determinant).clip(-1, 1)
    return chances


def _deviances(sides: Floats, chances: Floats) -> Floats:
    """Return the G statistic for a cut after each column: loyal and other votes, against expected.

    Unlike a squared error, it stays near chi-squared for someone who seldom broke ranks.
    """
    is_cast = np.abs(sides)
    deviances = np.zeros_like(chances)
    for outcome, expected in ((sides > 0, chances), (sides < 0, is_cast - chances)):
        seen, share = np.cumsum(outcome, axis=1, dtype=np.float32), np.cumsum(expected, axis=1)
        total = seen[:, -1:]
        due = share * (total / share[:, -1:])
        for count, mean in ((seen, due), (total - seen, np.abs(total - due))):
            deviances += 2 * count * np.log((count + 1e-4) / (mean + 1e-4))
    # The G statistic assumes that every vote is equally uncertain. The peers' votes make many of
    # them nearly certain, so scale it up by the ratio of the two variances.
    before = np.cumsum(is_cast, axis=1)
    votes, loyal = before[:, -1], chances.sum(axis=1)
    deviances *= (loyal * (1 - loyal / votes) / np.vecdot(chances, 1 - chances))[:, None]
    return deviances * (np.minimum(before, votes[:, None] - before) >= FEWEST_VOTES)


def _clustering(errors: Floats) -> Vector:
    """Return each row's variance between stretches of time, over that of independent votes.

    Votes on one bill come together and go alike, so they are less evidence than their number says.
    """
    stretches = min(STRETCHES, errors.shape[1] // 5)
    sums = np.add.reduceat(errors, np.arange(stretches) * errors.shape[1] // stretches, axis=1)
    # Estimate the variance from the differences between neighbouring stretches. A real shift then
    # adds to only one of them, and is not mistaken for noise.
    steps = np.diff(sums)
    return (np.vecdot(steps, steps) / 2 * stretches / (stretches - 1) + 0.1) / (
        np.vecdot(errors, errors) + 0.1
    )


def _p_value(deviance: Vector, votes: Labels | int) -> Vector:
    """Miller and Siegmund's (1982) tail of the largest chi-squared over all cuts."""
    z = np.sqrt(np.maximum(deviance, 1, dtype=np.float64))
    density = np.exp(-(z**2) / 2) / np.sqrt(2 * np.pi)
    return density * ((z - 1 / z) * 2 * np.log(votes / FEWEST_VOTES - 1) + 4 / z)
