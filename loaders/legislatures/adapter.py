"""How a source of another legislature's votes is declared."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from loaders.kinds import Column, Kind
from loaders.legislatures.codes import Codes
from loaders.reading import cells
from loaders.reading.cells import Parser
from loaders.reading.layout import Layout

GIVEN = """
    create temp table given_votes (
        line bigint, term integer, chamber varchar, rollcall varchar, member varchar, vote varchar,
        name varchar, party varchar, party_code integer, state varchar, district integer
    );
    create temp table given_rollcalls (
        term integer, chamber varchar, rollcall varchar, kind varchar default 'floor',
        number integer, place bigint, date date, bill varchar, question varchar,
        description varchar, detail varchar, yeas integer, nays integer, topics varchar[],
        term_label varchar, start_year integer, is_special boolean default false
    )
"""
"""What an adapter fills. Only `term`, `chamber`, `rollcall`, `member` and `vote` are needed.

Roll calls with no `number` are numbered by date and then by `place`. A row of votes with no
`rollcall` lists a member who may not have voted.
"""


@dataclass(frozen=True)
class Adapter:
    name: str
    files: tuple[Kind, ...]
    """The votes, then their companions. Each is read into a temporary table, with its `line`
    and, for a cell of a wide table, its column's number `nth`."""
    sql: str
    """Fills given_votes and given_rollcalls. It may read `given (legislature, path)`."""
    optional: tuple[Kind, ...] = ()
    """Those of the companions that may be missing."""
    codes: Codes = field(default_factory=dict)
    """What its own codes mean. Words such as yes and no are always understood."""
    takes_codes: bool = False
    checks: tuple[str, ...] = ()
    """Queries for a `line` of the votes, a `cause`, and whether it `is_fatal` or only a note."""
    state: str = "null"
    """SQL for which of the source's several legislatures the files hold."""
    abstentions: str = "ignored"
    unused: tuple[str, ...] = ()
    """The names of files that come with these, and are passed over without a word."""


@dataclass(frozen=True)
class Bundle:
    """A file of votes and its companions, which are loaded as one."""

    adapter: Adapter
    files: Mapping[Path, Layout]
    codes: Codes


def file(table: str, mark: str, *columns: Column) -> Kind:
    """Declare a file, which is known by its required columns and the `mark` among them."""
    return Kind(table.replace("_", " "), table, "", columns, part="", marks=(mark,))


def column(name: str, type: str = "varchar", parse: Parser = cells.text) -> Column:
    return Column(name, type, parse, "")


def number(name: str, low: int = 0, high: int = 2**31 - 1) -> Column:
    return column(name, "integer", cells.whole(low, high))


def word(name: str) -> Column:
    """Return a column in which NA is Namibia, and a dash may be a nay."""
    return Column(name, "varchar", cells.identifier, "", is_literal=True)
