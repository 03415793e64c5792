"""The opening: where each chamber's newest term stands in its history."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from warehouse.report.legislature import Legislature
from warehouse.report.reader import Reader
from warehouse.report.standings import QUERY, Newest, Standing, spans, standings, unmeasured
from warehouse.report.words import listed, ordinal, percent, plural

NO_VOTES = "No chamber has a contested roll call. Load votes with `rollcall build`."
NO_VOTE_TYPES = "Vote types cannot be told apart here. Load a rollcalls file with vote questions."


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
        names = listed(f"the {body.chamber(now)}" for now in newest)
        notes.append(f"The newest votes loaded are of different {body.nouns}: {names}.")
    cards = [_card(reader, now, rows.loc[now.chamber, now.congress]) for now in newest]
    return Answer([_headline(body, now) for now in newest], cards, notes, reader.queries)


def _headline(body: Legislature, now: Newest) -> str:
    name, voted, like = body.chamber(now), now.as_voted, now.like_for_like
    if not voted.rivals:
        advice = now.why_unranked or f"load more {body.nouns} to compare it"
        return f"The {name} has a modularity of {voted.figure.value:.3f}{now.so_far}; {advice}."
    as_voted = _rank(body, voted, now.chamber)
    if not (like and like.rivals):
        return f"The {name} is{now.so_far} {as_voted}."
    alike = _rank(body, like, now.chamber)
    return f"Like for like, the {name} is{now.so_far} {alike}. As voted, it is {as_voted}."


def _rank(body: Legislature, standing: Standing, chamber: str) -> str:
    most = "most" if standing.rank == 1 else f"{ordinal(standing.rank)} most"
    doubt = f", though too close to call with {plural(standing.too_close, 'other')}"
    field = _field(body, standing, chamber)
    return f"the {most} polarized of {field}" + doubt * bool(standing.too_close)


def _field(body: Legislature, standing: Standing, chamber: str) -> str:
    """Say what a rank is among."""
    is_whole = body.is_congress and not _gaps(body, standing)
    return (
        f"the {standing.among} {body.peers(chamber)}{'' if is_whole else ' measured'} since "
        f"{body.when(min(standing.rivals))}"
        + " at the same point of their terms"
        * standing.is_so_far
    )


def _gaps(body: Legislature, standing: Standing) -> str:
    """Name the Congresses that are missing from a rank's years."""
    since = range(min(standing.rivals), standing.congress) if body.is_congress else ()
    return spans(set(since) - standing.rivals.keys())


def _card(reader: Reader, now: Newest, row: Any) -> Card:
    body = reader.legislature
    notes = [f"From {plural(now.contested_rollcalls, 'contested vote')}{now.so_far}."]
    shares = {
        "on nominations": row.nomination_share,
        "to suspend the rules, a fast track for bills with wide support": row.suspension_share,
    }
    notes += [
        f"{percent(share)} of them were {what}." for what, share in shares.items() if share > 0
    ]
    if now.like_for_like is None and body.is_congress:
        reason = "Some type of vote has been contested too seldom."
        reason = NO_VOTE_TYPES if pd.isna(row.nomination_share) else reason
        reason = reader.why("polarization.standardized_modularity", reason)
        notes.append(f"There is no like-for-like figure. {reason}")
    if now.legislation and row.nomination_share > 0:
        rest = _measure(body, now.chamber, "", now.legislation)
        place = f"which is {rest.place}" if now.legislation.rivals else "which is not ranked"
        notes.append(f"Without nominations it scores {rest.modularity:.3f}, {place}.")
    found = {"Like for like": now.like_for_like, "As voted": now.as_voted}
    return Card(
        body.chamber(now),
        body.years(now.congress),
        [_measure(body, now.chamber, label, own) for label, own in found.items() if own],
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


def _measure(body: Legislature, chamber: str, label: str, standing: Standing) -> Measure:
    value, low, high = standing.figure
    interval = "No interval" if low is None else f"95% interval {low:.3f}–{high:.3f}"
    if not standing.rivals:
        return Measure(label, value, interval, "Not ranked", "")
    place = f"{ordinal(standing.rank)} of {_field(body, standing, chamber)}"
    if gaps := _gaps(body, standing):
        place += f" (missing: {gaps})"
    counts = {
        "clearly more polarized than": standing.clearly_above,
        "clearly less polarized than": standing.clearly_below,
        "too close to call with": standing.too_close,
    }
    clauses = [f"{words} {count}" for words, count in counts.items() if count]
    if not clauses:
        return Measure(label, value, interval, place, "")
    clauses[0] += f" of the other {body.peers(chamber)}"
    return Measure(label, value, interval, place, f"It is {listed(clauses)}.")
