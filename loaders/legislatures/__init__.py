"""Legislatures other than Congress: which one a warehouse holds, and the raw tables they add.

Their floor votes, members, roll calls and parties go into the same raw tables as Voteview's.
"""

from dataclasses import replace
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from loaders import cells
from loaders.errors import refusal
from loaders.kinds import Column, Kind, text
from loaders.limits import MAX_NAME_LENGTH, MAX_TERM
from loaders.reading.layout import plain


class Legislature(NamedTuple):
    name: str
    source: str
    abstentions: str


def read_legislature(connection: DuckDBPyConnection) -> Legislature | None:
    """Return the warehouse's legislature, or None for Congress."""
    rows = connection.execute("select name, source, abstentions from raw.legislature").fetchall()
    return Legislature(*rows[0]) if rows else None


def legislature_for(connection: DuckDBPyConnection, given: str | None) -> str | None:
    """Return the name under which a load goes, or None for Congress. Refuse a second name."""
    is_empty = not connection.execute("from meta.sources limit 1").fetchall()
    held = None if is_empty else getattr(read_legislature(connection), "name", None)
    if given is None:
        return held
    name: str | None = " ".join(given.split())
    if not name or not name.isprintable() or len(name) > MAX_NAME_LENGTH:
        raise refusal(f"--legislature takes a name of 1 to {MAX_NAME_LENGTH} characters.")
    if plain(name) in ("congress", "uscongress", "unitedstatescongress"):
        name = None
    if not is_empty and (name or "").casefold() != (held or "").casefold():
        raise refusal(
            f"This warehouse holds {held or 'the US Congress'}, not {given}. Legislatures never "
            "share a warehouse: use --warehouse to name another."
        )
    return held or name


TABLES = {
    "raw.legislature": (
        "One row for the legislature that the warehouse holds, and none if that is Congress.",
        [
            ("name", "varchar", "The name given with --legislature."),
            ("source", "varchar", "The layout of its files, with the state if they name one."),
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
        text("term_id", "What tells the term from others, whatever its number."),
        _stored("own_number", "smallint", "The number that its label or source gives it, if any."),
    ),
    is_listed=False,
)
ROLLCALL_BILLS = Kind(
    "roll calls' bills",
    "rollcall_bills",
    "One row per roll call in raw.rollcalls and bill that it decided, outside Congress.",
    (
        TERM,
        CHAMBER,
        _stored("rollnumber", "integer", "The roll call's number, as in raw.rollcalls."),
        text("bill_number", "The bill."),
        text("rollcall_id", "The id under which the source lists the roll call for this bill."),
        text("vote_desc", "Title of the bill."),
    ),
    is_listed=False,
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
# A bill belongs to its term, and stays loaded for as long as any chamber of it does.
ALL_CHAMBERS = "all chambers"
_OF_TERM = (TERM, replace(CHAMBER, comment=f"Always `{ALL_CHAMBERS}`."))
BILLS = Kind(
    "bills",
    "bills",
    "One row per bill or resolution of a legislature other than Congress, voted on or not.",
    (
        *_OF_TERM,
        text("bill_number", "The bill."),
        text("title", "Its latest title."),
        text("summary", "Its long title or summary."),
        text("status", "How far it has come, in the source's words."),
        text("last_action", "The latest step in its history."),
        _stored("last_action_date", "date", "Day of that step."),
        text("url", "Its page at the source."),
        text("official_url", "Its page at the legislature."),
    ),
    shared_parts=ALL_CHAMBERS,
)
BILL_HISTORY = Kind(
    "steps of bills",
    "bill_history",
    "One row per step in the history of a bill in raw.bills.",
    (
        *_OF_TERM,
        text("bill_number", "The bill."),
        _stored("step", "integer", "The step's place in the bill's history, from 1."),
        _stored("date", "date", "Day of the step."),
        text("acting_chamber", "The chamber that took it, if the source names one."),
        text("action", "What was done, in the source's words."),
    ),
    is_listed=False,
    shared_parts=ALL_CHAMBERS,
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
    correction_share=1,
)

KINDS = (TERMS, ROLLCALL_BILLS, OTHER_ROLLCALLS, COMMITTEE_VOTES, BILLS, BILL_HISTORY, GOVERNMENTS)
