"""The opening: where each chamber's newest term stands in its history."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from warehouse.report.legislature import Legislature
from warehouse.report.reader import Reader
from warehouse.report.standings import QUERY, Newest, Standing, standings, unmeasured
from warehouse.report.words import listed, ordinal, percent, plural

NO_VOTES = "No chamber has a contested roll call."


@dataclass(frozen=True)
class Measure:
    label: str
    modularity: float
    interval: str
    place: str
    comparison: str


@dataclass(frozen=True)
class Card:
    name: str
    years: str
    measures: list[Measure]
    notes: list[str]


@dataclass(frozen=True)
class Answer:
    headline: list[str]
    cards: list[Card]
    notes: list[str]
    queries: list[str]

    def shows(self, label: str) -> bool:
        return any(measure.label == label for card in self.cards for measure in card.measures)


def answer(reader: Reader) -> Answer:
    body = reader.legislature
    rows = reader.read("polarization").set_index(["chamber", "congress"])
    reader.queries.append(QUERY)
    newest, notes = standings(reader.connection), unmeasured(reader.connection)
    if not newest:
        return Answer(notes or [NO_VOTES], [], [], reader.queries)
    if len({now.congress for now in newest}) > 1:
        names = listed(f"the {now.name}" for now in newest)
        notes.append(f"The newest votes are of different {body.nouns}: {names}.")
    cards = [_card(body, now, rows.loc[now.chamber, now.congress]) for now in newest]
    return Answer(list(map(_headline, newest)), cards, notes, reader.queries)


def _headline(now: Newest) -> str:
    figure = f"The {now.name} has a modularity of {now.as_voted.figure.value:.3f}{now.so_far}. "
    return figure * (not now.as_voted.rivals) + now.verdict


def _card(body: Legislature, now: Newest, row: Any) -> Card:
    notes = [f"From {plural(now.contested_rollcalls, 'contested vote')}{now.so_far}."]
    shares = {
        "on nominations": row.nomination_share,
        "to suspend the rules, a fast track for bills with wide support": row.suspension_share,
    }
    notes += [
        f"{percent(share)} of them were {what}." for what, share in shares.items() if share > 0
    ]
    if now.like_for_like is None and body.is_congress:
        reason = "some type of vote has been contested too seldom"
        reason = "the type of each vote is not known" if pd.isna(row.nomination_share) else reason
        notes.append(f"There is no like-for-like figure, because {reason}.")
    if body.has_parties and pd.notna(row.party_share):
        notes.append(f"Party labels capture {percent(row.party_share)} of the division.")
    if now.legislation and row.nomination_share > 0:
        rest = _measure("", now.legislation)
        place = f"which is {rest.place}" if now.legislation.rivals else "which is not ranked"
        notes.append(f"Without nominations it scores {rest.modularity:.3f}, {place}.")
    found = {"Like for like": now.like_for_like, "As voted": now.as_voted}
    return Card(
        now.name,
        body.years(now.congress),
        [_measure(label, own) for label, own in found.items() if own],
        [*filter(None, [now.disagreement, *notes]), _coverage(body, row)],
    )


def _coverage(body: Legislature, now: Any) -> str:
    through = now.votes_through
    date = "" if pd.isna(through) else f"{through.day} {through:%B %Y}"
    if now.is_in_session:
        until = f", with votes through {date}" if date else ""
        return f"It may still be in session{until}, so its figures can move."
    if not date:
        return "No dates are known, so its votes may stop early."
    if now.is_incomplete:
        return f"Its votes stop early, on {date}, so they cover only part of the {body.noun}."
    return f"Votes run through {date}."


def _measure(label: str, standing: Standing) -> Measure:
    value, low, high = standing.figure
    interval = "No interval" if low is None else f"95% interval {low:.3f}–{high:.3f}"
    if not standing.rivals:
        return Measure(label, value, interval, "Not ranked", "")
    place = f"{ordinal(standing.rank)} of {standing.field}"
    counts = {
        "clearly more polarized than": standing.clearly_above,
        "clearly less polarized than": standing.clearly_below,
        "too close to call with": standing.too_close,
    }
    clauses = [f"{words} {count}" for words, count in counts.items() if count]
    if not clauses:
        return Measure(label, value, interval, place, "")
    clauses[0] += f" of the other {standing.body.peers(standing.chamber)}"
    return Measure(label, value, interval, place, f"It is {listed(clauses)}.")
