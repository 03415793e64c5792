"""The chambers' own record: the unitedstates/congress scraper's data.json, one per roll call."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from loaders.cells import whole
from loaders.errors import refusal
from loaders.kinds import Column, Kind, text
from loaders.limits import MAX_ROLLCALLS
from loaders.reading.layout import Layout, Record
from loaders.reading.objects import read_objects
from loaders.sources.congress import CALENDAR, CHAMBER, CONGRESS, DATE, first_year

_KEY = (
    CONGRESS,
    CHAMBER,
    Column("session", "tinyint", whole(1, 9), "Session of the Congress.").filled(),
    Column(
        "clerk_rollnumber",
        "integer",
        whole(1, MAX_ROLLCALLS),
        "The chamber's own number for the roll call within the session.",
    ).filled(),
)
_ONE_ROLLCALL = "session, '-', clerk_rollnumber"

ROLLCALLS = Kind(
    "official record",
    "official_rollcalls",
    "One row per roll call of the Clerk's or the Senate's record, from unitedstates/congress.",
    (
        *_KEY,
        DATE,
        text("category", "The scraper's class of vote, such as passage, cloture or leadership."),
        text("type", "The question put, without its subject."),
        text("question", "The question put, with its subject."),
        text("subject", "What was voted on."),
        text("requires", "The share needed: 1/2, 3/5, 2/3 or QUORUM."),
        text("result", "The result; in a Speaker's election, the leading candidate."),
        text("result_text", "The result, in the Senate with the tally."),
        text("source_url", "Address of the official record."),
        text("bill_type", "Type of the bill or resolution, such as hr or sjres."),
        Column("bill_number", "integer", whole(0, 999_999), "Number of the bill or resolution."),
        text("bill_title", "Title of the bill, which only the Senate gives."),
        text("amendment_author", "Who offered the amendment, which only the House gives."),
        text("amendment_purpose", "Purpose of the amendment, which only the Senate gives."),
        text("nomination_title", "The nominee and the office."),
        text("vice_president", "Yea or Nay, if the vice president voted."),
    ),
    key=tuple(column.name for column in _KEY),
    subpart=_ONE_ROLLCALL,
    calendar=CALENDAR,
)
VOTES = Kind(
    "official votes",
    "official_votes",
    "One row per member and election of a Speaker, from unitedstates/congress.",
    (
        *_KEY,
        text("member_id", "The member's bioguide id.").filled(),
        text("choice", "The candidate, Present or Not Voting.").filled(),
    ),
    subpart=_ONE_ROLLCALL,
)

KINDS = (ROLLCALLS, VOTES)


def recognise(_: Path, lines: list[str]) -> Layout | None:
    head = "".join(lines)
    if not re.match(r"\s*[\[{]", head) or not re.search(r'"vote_id"\s*:\s*"[hs]\d+-\d', head):
        return None
    is_election = re.search(r'"category"\s*:\s*"leadership"', head)
    also = (Layout(VOTES, _votes, is_json=True),) if is_election else ()
    return Layout(ROLLCALLS, _rollcalls, is_json=True, also=also)


def _rollcalls(path: Path, _: Layout) -> Iterator[Record]:
    for number, vote in enumerate(read_objects(path), 1):
        for name in ("bill", "amendment", "nomination"):
            if isinstance(details := vote.get(name), dict):
                vote |= {f"{name}_{field}": value for field, value in details.items()}
        for choice, voter in _choices(path, vote):
            if voter == "VP":
                vote["vice_president"] = choice
        yield number, [*_key(vote), *map(vote.get, ROLLCALLS.names[len(_KEY) :])]


def _votes(path: Path, _: Layout) -> Iterator[Record]:
    for number, vote in enumerate(read_objects(path), 1):
        if vote.get("category") == "leadership":
            for choice, voter in _choices(path, vote):
                yield number, [*_key(vote), voter, choice]


def _key(vote: dict[str, Any]) -> list[object]:
    congress, chamber, session = (
        str(vote.get(name) or "").removesuffix(".0") for name in ("congress", "chamber", "session")
    )
    # The scraper names a session by its year.
    if congress.isdecimal() and re.fullmatch(r"\d{4}", session):
        session = str(int(session) - first_year(int(congress)) + 1)
    return [
        congress,
        {"h": "House", "s": "Senate"}.get(chamber, chamber),
        session,
        vote.get("number"),
    ]


def _choices(path: Path, vote: dict[str, Any]) -> Iterator[tuple[str, object]]:
    """Yield each choice with a voter's id. The vice president is a bare "VP" among the members."""
    choices = vote.get("votes")
    if not isinstance(choices, dict) or not all(isinstance(v, list) for v in choices.values()):
        raise refusal("votes is not a list of voters for each choice. Scrape it again.", path)
    for choice, voters in choices.items():
        for voter in voters:
            yield choice, voter.get("id") if isinstance(voter, dict) else voter
