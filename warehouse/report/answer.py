"""The opening: where the newest House and Senate stand in history."""

from dataclasses import dataclass
from typing import Any

import pandas as pd

from warehouse.report.reader import Reader
from warehouse.report.standings import QUERY, Newest, Standing, standings, unmeasured
from warehouse.report.words import chamber_name, listed, ordinal, plural

NO_VOTES = "No chamber has a contested roll call. Load votes with `rollcall build`."
NO_VOTE_TYPES = "Vote types cannot be told apart here. Load a rollcalls file with vote questions."
LIKE_FOR_LIKE = (
    "Like for like weights the roll calls so that every Congress has the same mix of amendments, "
    "passage, procedure, and suspensions or nominations. Like legislation only, it is measured "
    "where each roll call's question is known."
)


@dataclass(frozen=True)
class Measure:
    modularity: float
    interval: str
    place: str
    comparison: str


@dataclass(frozen=True)
class Card:
    name: str
    years: str
    all_votes: Measure | None
    like_for_like: Measure | None
    legislation: Measure | None
    notes: list[str]


@dataclass(frozen=True)
class Answer:
    headline: list[str]
    cards: list[Card]
    notes: list[str]
    queries: list[str]


def answer(reader: Reader) -> Answer:
    rows = reader.read("polarization").set_index(["chamber", "congress"])
    reader.queries.append(QUERY)
    newest, notes = standings(reader.connection), unmeasured(reader.connection)
    if not newest:
        return Answer(notes or [NO_VOTES], [], [], reader.queries)
    if len({now.congress for now in newest}) > 1:
        names = listed(f"the {chamber_name(now)}" for now in newest)
        notes.append(f"The newest House and Senate here are of different Congresses: {names}.")
    if any(now.like_for_like for now in newest):
        notes.append(LIKE_FOR_LIKE)
    cards = [_card(reader, now, rows.loc[now.chamber, now.congress]) for now in newest]
    return Answer([_headline(now) for now in newest], cards, notes, reader.queries)


def _headline(now: Newest) -> str:
    overall, like = now.as_voted, now.like_for_like
    if not overall.rivals:
        advice = now.why_unranked or "load more to compare it"
        return f"The {chamber_name(now)} scores {overall.figure.value:.3f}{now.so_far}; {advice}."
    text = f"The {chamber_name(now)} is{now.so_far} {_rank(overall, now.chamber)}."
    if like and like.rivals:
        text += f" Like for like, it is {_rank(like, now.chamber)}. {now.disagreement}"
    return text.strip()


def _rank(standing: Standing, chamber: str) -> str:
    most = "most" if standing.rank == 1 else f"{ordinal(standing.rank)} most"
    text = f"the {most} polarized of {standing.among} {chamber}s{standing.field}"
    if standing.too_close:
        text += f", too close to call with {plural(standing.too_close, 'other')}"
    return text


def _card(reader: Reader, now: Newest, row: Any) -> Card:
    notes = [f"From {plural(now.contested_rollcalls, 'contested roll call')}{now.so_far}."]
    shares = {"on nominations": row.nomination_share, "to suspend the rules": row.suspension_share}
    notes += [f"{share:.0%} of them were {what}." for what, share in shares.items() if share > 0]
    if now.like_for_like is None:
        reason = "Some type of vote has been contested too seldom."
        reason = NO_VOTE_TYPES if pd.isna(row.nomination_share) else reason
        notes.append(f"Like for like: {reader.why('polarization.standardized_modularity', reason)}")
    return Card(
        chamber_name(now),
        f"{row.start_year}–{row.start_year + 2}",
        _measure(now.as_voted),
        _measure(now.like_for_like),
        _measure(now.legislation),
        [*notes, _coverage(row)],
    )


def _coverage(now: Any) -> str:
    through = now.votes_through
    date = "" if pd.isna(through) else f"{through.day} {through:%B %Y}"
    if now.is_in_session:
        until = f", with votes through {date}" if date else ""
        return f"It may still be in session{until}, so its figures can move."
    if not date:
        return "No dates are known, so its votes may stop early."
    if now.is_incomplete:
        return f"Its votes stop early, on {date}, so its figures cover only part of the Congress."
    return f"Votes run through {date}."


def _measure(standing: Standing | None) -> Measure | None:
    if standing is None:
        return None
    value, low, high = standing.figure
    place = f"{ordinal(standing.rank)} of {standing.among}{standing.field}"
    place = place if standing.rivals else "Not ranked"
    if low is None:
        return Measure(value, "No interval", place, "It needs depth standard and 5 roll calls.")
    comparison = (
        f"By their intervals, it is clearly above {standing.clearly_above or 'none'}, clearly "
        f"below {standing.clearly_below or 'none'} and too close to call with "
        f"{standing.too_close or 'none'}."
    )
    limits = f"95% interval {low:.3f}–{high:.3f}"
    return Measure(value, limits, place, comparison if standing.rivals else "")
