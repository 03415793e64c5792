"""How a source declares a kind of input, and the columns that it fills in its raw table."""

from dataclasses import dataclass

from loaders.reading import cells
from loaders.reading.cells import Parser, whole


@dataclass(frozen=True)
class Column:
    name: str
    parse: Parser = cells.text
    is_required: bool = False
    """The file must have this column."""
    may_be_empty: bool = True
    is_date: bool = False


@dataclass(frozen=True, eq=False)
class Kind:
    name: str
    table: str
    columns: tuple[Column, ...]
    key: tuple[str, ...]
    """The columns that no two rows of a file share."""
    part: str = "chamber"
    """The column that cuts the table into the parts that a load replaces; a chamber is per
    Congress."""
    marks: tuple[str, ...] = ()
    """Columns of which one tells this kind from somebody's analysis with the same keys."""

    @property
    def names(self) -> list[str]:
        return [column.name for column in self.columns]

    @property
    def is_by_congress(self) -> bool:
        return self.part == "chamber"


def filled(name: str, parse: Parser = cells.text) -> Column:
    return Column(name, parse, is_required=True, may_be_empty=False)


def present(name: str, parse: Parser = cells.text) -> Column:
    return Column(name, parse, is_required=True)


YEAR = filled("year", whole(1, 32_000))
SMALL = whole(0, 32_000)
TINY = whole(0, 99)
