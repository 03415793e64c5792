"""Legislatures other than Congress: which one a warehouse holds, and the raw tables they add.

Their floor votes, members, roll calls and parties go into the same raw tables as Voteview's.
"""

from dataclasses import replace
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from loaders import topics
from loaders.kinds import Column, Kind, text
from loaders.limits import MAX_TERM
from loaders.reading import cells


class Legislature(NamedTuple):
    name: str
    source: str
    abstentions: str


def read_legislature(connection: DuckDBPyConnection) -> Legislature | None:
    """Return the warehouse's legislature, or None for Congress."""
    rows = connection.execute("select name, source, abstentions from raw.legislature").fetchall()
    return Legislature(*rows[0]) if rows else None


TABLES = {
    "raw.legislature": (
        "One row for the legislature that the warehouse holds, and none if that is Congress.",
        [
            ("name", "varchar", "The name given with --legislature."),
            ("source", "varchar", "The layout of its files, with the state for LegiScan's."),
            ("abstentions", "varchar", "Its default for the setting of this name."),
        ],
    )
}


def _stored(name: str, type: str, comment: str) -> Column:
    return Column(name, type, cells.text, comment)


TERM = Column("congress", "smallint", cells.whole(1, MAX_TERM), "Number of the term.").filled()
CHAMBER = Column("chamber", "varchar", cells.chamber, "Name of the chamber.")
_ROLLCALL_ID = text("rollcall_id", "The source's own id for the roll call.")

TERMS = Kind(
    "terms",
    "terms",
    "One row per term and chamber of a legislature other than Congress.",
    (
        TERM,
        CHAMBER,
        text("label", "What the term is called."),
        _stored("start_year", "smallint", "The year in which it began, if the source says."),
        _stored("is_special", "boolean", "Whether it is a special session."),
    ),
)
OTHER_ROLLCALLS = Kind(
    "other roll calls",
    "other_rollcalls",
    "One row per roll call that is no recorded vote of the whole chamber.",
    (
        TERM,
        CHAMBER,
        _ROLLCALL_ID,
        text("kind", "committee, joint (both chambers together) or unrecorded (no member's vote)."),
        _stored("date", "date", "Day of the vote."),
        text("bill_number", "The bill."),
        text("vote_question", "The question put."),
        text("vote_desc", "Title of the bill."),
        _stored("yea_count", "smallint", "Yeas, as the source gives them."),
        _stored("nay_count", "smallint", "Nays, as the source gives them."),
    ),
)
COMMITTEE_VOTES = Kind(
    "committee votes",
    "committee_votes",
    "One row per position of a member on a roll call in raw.other_rollcalls.",
    (
        TERM,
        CHAMBER,
        _ROLLCALL_ID,
        _stored("icpsr", "integer", "The member's number, as in raw.members."),
        text("name", "The member's name."),
        _stored("cast_code", "tinyint", "As in raw.votes."),
    ),
)
GOVERNMENTS = Kind(
    "governments",
    "governments",
    "One row per term and party in government, from a user's table.",
    (
        replace(TERM, name="term"),
        replace(CHAMBER, comment="Name of the chamber; null for every chamber."),
        text("government", "Name of a party that governs.").filled(),
    ),
    part="term",
    marks=("government",),
    may_repeat=True,
)
TOPICS = replace(topics.TOPICS, columns=(TERM, CHAMBER.filled(), *topics.TOPICS.columns[2:]))
"""A user's topics, for any term and chamber."""

KINDS = (TERMS, OTHER_ROLLCALLS, COMMITTEE_VOTES, GOVERNMENTS)
