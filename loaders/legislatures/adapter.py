"""How a source of another legislature's votes is declared."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from datetime import date
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from loaders import cells
from loaders.cells import Parser
from loaders.engine.record import Source
from loaders.errors import LoadError, refusal
from loaders.kinds import Calendar, Column, Kind
from loaders.legislatures.codes import Codes
from loaders.reading.layout import Layout
from loaders.reading.recognition import Header

GIVEN_ROLLCALLS = """
    term varchar, term_number integer, term_label varchar, start_year integer,
    is_special boolean default false, chamber varchar, rollcall varchar,
    kind varchar default 'floor', number integer, place bigint, entry bigint, date date,
    bill varchar, question varchar, description varchar, detail varchar, result varchar,
    yeas integer, nays integer, topics varchar[]
"""
"""The table that an adapter fills, with a row for each roll call and bill that it decided.

`term` is any text that tells the term from others, and `term_number` the number that it should
have. `term`, `term_label`, `chamber` and `rollcall` are needed. Roll calls with no `number` are
numbered by date and then by `place`. `entry` is for a source that numbers its entries as it makes
them, and may enter a bill's roll calls a second time.
"""
GIVEN_VOTES = """
    line bigint, term varchar, chamber varchar, rollcall varchar, vote varchar, member varchar,
    name varchar, party varchar, party_code integer, state varchar, district integer
"""
"""The columns of an adapter's votes. It needs the first five, and `member` or `name`.

A row with no `rollcall` lists a member who may not have voted.
"""
GIVEN_BILLS = """
    term varchar, bill_number varchar, title varchar, summary varchar, status varchar,
    last_action varchar, last_action_date date, url varchar, official_url varchar
"""
GIVEN_HISTORY = """
    term varchar, bill_number varchar, step integer, date date, acting_chamber varchar,
    action varchar
"""
"""The tables that an adapter fills if it knows the bills. They go to raw.bills and its history."""


@dataclass(frozen=True, eq=False)
class Adapter:
    name: str
    files: tuple[Kind, ...]
    """The votes, then their companions. Each is read into a temporary table, with its `line`.
    The columns that a layout joins are in `joined_headings (nth, heading)` and
    `joined_cells (line, nth, cell)`."""
    rollcalls: str
    """SQL that fills given_rollcalls. It may read `given (source_id, legislature, path)`."""
    votes: str
    """A query for the votes, which becomes the view given_votes."""
    bills: str = ""
    """SQL that fills given_bills and given_history."""
    optional: tuple[Kind, ...] = ()
    """Those of the companions that may be missing."""
    codes: Codes = field(default_factory=dict)
    """What its own codes mean. Words such as yes and no are always understood."""
    takes_codes: bool = False
    is_plain_table: bool = False
    """Whether it is anyone's table: its headings may be mapped, and its ids and terms checked."""
    complete: Callable[[Header, Layout], Layout | None] = lambda _, layout: layout
    """Finishes the layout of its votes, or returns None if they are none after all."""
    checks: tuple[str, ...] = ()
    """Queries for a `line` of the votes, a `cause`, and whether it `is_fatal` or only a note."""
    state: str = "null"
    """SQL for which of the source's several legislatures the files hold."""
    abstentions: str = "ignored"
    unused: tuple[str, ...] = ()
    """The names of files that come with these, and are passed over without a word."""
    upgrades: tuple[str, ...] = ()
    """What each reader version from the second adds. Append one to have loaded files read again."""

    @property
    def is_published(self) -> bool:
        """Whether its files come from a publisher, so that their user cannot mend them."""
        return any(kind.is_lenient for kind in self.files)

    @cached_property
    def kind(self) -> Kind:
        """What meta.sources calls a bundle of these files."""
        return Kind(f"votes, {self.name}", "votes", "", (), upgrades=self.upgrades, is_bundle=True)


@dataclass(frozen=True)
class Bundle(Source):
    """A file of votes and its companions, which are loaded as one."""

    adapter: Adapter
    files: Mapping[Path, Layout]
    codes: Codes
    """Those that the user gave."""

    def refusal(self, cause: str, line: int | None = None) -> LoadError:
        return refusal(cause, self.path, line, self.files.get(self.path, self.layout).unit)


class Signpost(NamedTuple):
    """A layout that is known and not read: a pattern for a file's start, and what to do."""

    pattern: str
    advice: str


def file(table: str, mark: str, *columns: Column, calendar: Calendar | None = None) -> Kind:
    """Declare a file, which is known by its required columns and the `mark` among them."""
    calendar = calendar or Calendar(lambda _: years_around(None))
    name = table.replace("_", " ")
    return Kind(name, table, "", columns, part="", marks=(mark,), calendar=calendar)


def published(table: str, mark: str, *columns: Column, calendar: Calendar | None = None) -> Kind:
    """Declare a publisher's file, whose odd rows its user cannot be asked to mend."""
    return replace(file(table, mark, *columns, calendar=calendar), is_lenient=True)


def years_around(year: int | None) -> range:
    """Return the years that a spreadsheet's short date can mean: by default, the last hundred."""
    return (
        range(year - 10, year + 11)
        if year
        else range(date.today().year - 98, date.today().year + 2)
    )


def column(name: str, type: str = "varchar", parse: Parser = cells.text) -> Column:
    return Column(name, type, parse, "")


def number(name: str, low: int = 0, high: int = 2**31 - 1) -> Column:
    return column(name, "integer", cells.whole(low, high))


def word(name: str) -> Column:
    """Return a column in which NA is Namibia, and a dash may be a nay."""
    return Column(name, "varchar", cells.identifier, "", is_literal=True)
