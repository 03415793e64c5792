"""How a source declares a kind of input, and the raw table that it fills."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from loaders import cells
from loaders.cells import Parser


@dataclass(frozen=True)
class Column:
    name: str
    type: str
    """As `create table` takes it."""
    parse: Parser
    comment: str
    is_required: bool = False
    """The file must have this column."""
    may_be_empty: bool = True
    default: str | None = None
    is_literal: bool = False
    """Only an empty cell is missing, and NA or a dash is a value."""
    since: int = 1
    """The reader version that added it."""
    if_real: Parser | None = None
    """A stricter parser for files that are not simulated."""
    hint: str = ""
    """What to add to the message for a value that is well formed but not allowed."""
    is_coded: bool = False
    """Whether it has so few values that DuckDB takes it faster as a dictionary."""

    def present(self) -> "Column":
        """Return it as a column that the file must have."""
        return replace(self, is_required=True)

    def filled(self) -> "Column":
        """Return it as a column that must have a value in every row."""
        return replace(self, is_required=True, may_be_empty=False)


def text(name: str, comment: str) -> Column:
    return Column(name, "varchar", cells.text, comment)


@dataclass(frozen=True)
class Calendar:
    """What a kind's other columns say about its dates."""

    years: Callable[[Any], range]
    """The years in which a row can be dated, given its value in `column`."""
    column: str | None = None
    check: Callable[[list[str], Sequence[tuple], Sequence[str]], list[str]] | None = None
    """Takes each row's date, key and place in the file, may blank dates, and returns doubts."""


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    table: str
    comment: str
    columns: tuple[Column, ...]
    key: tuple[str, ...] = ()
    """The columns that no two rows of a file share."""
    part: str = "chamber"
    """The column that divides the table into the parts that a load replaces. With `chamber`, each
    Congress's chamber is a part.
    """
    subpart: str = ""
    """SQL that cuts a chamber further."""
    marks: tuple[str, ...] = ()
    """A file must have one of these columns to be of this kind. That tells it from somebody's
    analysis with the same keys. Only a kind that has marks is recognised by its header.
    """
    joins: tuple["Kind", ...] = ()
    """The kinds whose columns a file may hold as well."""
    may_repeat: bool = False
    """Whether equal rows count as one."""
    keep: str = "true"
    """The SQL condition for storing a row."""
    after_insert: str = ""
    """SQL to run on the new rows, which `{new}` selects."""
    adapted: tuple[Column, ...] = ()
    """Further columns of the table, which only other legislatures fill."""
    upgrades: tuple[str, ...] = ()
    """What each reader version from the second adds. Append one to have loaded files read again."""
    calendar: Calendar | None = None
    is_lenient: bool = False
    """Whether a few rows that cannot be used are set aside and named, where others are refused."""
    lookalike: str = ""
    """A pattern that the start of a file has if it shares the header but holds something else."""
    correction_share: float = 0.02
    """The share of a part's rows that a correction may remove."""
    is_listed: bool = True
    """Whether reports count its rows, which they do not if another table holds them too."""
    is_fallback: bool = False
    """Whether a file of this kind gives way to any other with the same part."""
    is_bundle: bool = False
    """Whether it stands for several files that hold all there is of their chambers."""
    shared_parts: str = ""
    """A pattern for the parts that several files list, and need not agree on."""

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def usual_names(self) -> list[str]:
        """The columns that published files of this kind have always had."""
        return [c.name for c in self.columns if c.since == 1 and not c.default]

    @property
    def is_by_congress(self) -> bool:
        return self.part == "chamber"

    @property
    def reader_version(self) -> int:
        return 1 + len(self.upgrades)

    @property
    def part_sql(self) -> str:
        """A row's `congress` and `part` in raw.parts."""
        if self.subpart:
            return f"congress, concat(chamber, '/', {self.subpart})"
        return "congress, chamber" if self.is_by_congress else f"0, {self.part}::varchar"

    @property
    def digest_sql(self) -> str:
        """The SQL for a part's digest.

        A column that a later reader added counts only where it is filled, so that adding a column
        does not change the digests that are already stored.
        """
        first = ", ".join(column.name for column in self.columns if column.since == 1)
        later = (
            f" + coalesce(sum(hash(hash({first}, '{c.name}', {c.name})))"
            f" filter ({c.name} is not null), 0)"
            for c in (*self.columns, *self.adapted)
            if c.since > 1 or c in self.adapted
        )
        return f"sum(hash(hash({first}))){''.join(later)}"
