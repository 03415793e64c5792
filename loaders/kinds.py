"""How a source declares a kind of input, and the raw table that it fills."""

from dataclasses import dataclass, replace

from loaders.reading import cells
from loaders.reading.cells import Parser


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

    def present(self) -> "Column":
        """Return it as a column that the file must have."""
        return replace(self, is_required=True)

    def filled(self) -> "Column":
        """Return it as a column that must have a value in every row."""
        return replace(self, is_required=True, may_be_empty=False)


def text(name: str, comment: str) -> Column:
    return Column(name, "varchar", cells.text, comment)


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    table: str
    comment: str
    columns: tuple[Column, ...]
    key: tuple[str, ...] = ()
    """The columns that no two rows of a file share."""
    part: str = "chamber"
    """The column that cuts the table into the parts that a load replaces; a chamber is per
    Congress."""
    subpart: str = ""
    """SQL that cuts a chamber further."""
    marks: tuple[str, ...] = ()
    """Columns of which one tells this kind from somebody's analysis with the same keys. Only a
    kind with marks is recognised by its header."""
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
        """A part's digest. A later column counts only where filled, so stored digests stay true."""
        first = ", ".join(column.name for column in self.columns if column.since == 1)
        later = (
            f" + coalesce(sum(hash(hash({first}, '{c.name}', {c.name})))"
            f" filter ({c.name} is not null), 0)"
            for c in (*self.columns, *self.adapted)
            if c.since > 1 or c in self.adapted
        )
        return f"sum(hash(hash({first}))){''.join(later)}"
