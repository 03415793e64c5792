"""What recognising a file finds out: its kind, and how to cut it into cells."""

import json
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from loaders.errors import LoadError, refusal
from loaders.kinds import Kind

Record = tuple[int, Sequence[object]]
"""The number of a line or row, and its cells in the order of its kind's columns."""


@dataclass(frozen=True)
class Layout:
    kind: Kind
    records: Callable[[Path, "Layout"], Iterable[Record]] | None = None
    """What cuts the file into cells, unless it is CSV or Parquet."""
    header: tuple[str, ...] = ()
    positions: dict[str, int] = field(default_factory=dict)
    """Where each of the kind's columns is in the header."""
    header_line: int = 0
    delimiter: str = ","
    first_row: tuple[str, ...] = ()
    is_json: bool = False
    is_parquet: bool = False
    is_simulated: bool = False
    named_part: str = ""
    """The part that the file holds, if only its name tells."""
    also: tuple["Layout", ...] = ()
    """The other kinds that the file holds."""
    joined: Mapping[str, int] = field(default_factory=dict)
    """By heading, the positions whose cells make up the kind's last column, as a JSON list. That
    is how a table with thousands of columns is read."""
    remarks: tuple[str, ...] = ()
    """What the user should know about how it is read."""

    @property
    def label(self) -> str:
        """What meta.sources calls the file: its kind's name, then any remarks after a comma."""
        others = [f"with {other.kind.name}" for other in self.also]
        return ", ".join([self.kind.name, *others, *["JSON"] * self.is_json])

    @property
    def unit(self) -> str:
        return "row" if self.is_json or self.is_parquet else "line"

    def pick(self, cell_at: Callable[[int], object]) -> list[object]:
        """Return a row's cells in the order of the kind's columns."""
        row = [cell_at(self.positions[n]) if n in self.positions else "" for n in self.kind.names]
        if self.joined:
            row[-1] = json.dumps(list(map(cell_at, self.joined.values())), default=str)
        return row

    def duplicate(
        self, path: Path, key: Mapping[str, object], first: int, second: int
    ) -> LoadError:
        """Return the error for two rows with one key."""
        what = ", ".join(f"{name} {value}" for name, value in key.items())
        noun = "vote" if self.kind.table == "votes" else "row"
        cause = f"duplicate {noun}: {self.unit} {first} also has {what}. Remove one of the two."
        if self.kind.may_repeat:
            cause = (
                f"{self.unit} {first} describes {what} differently. Join on these three columns."
            )
        return refusal(cause, path, second, self.unit)


def plain(heading: str) -> str:
    """Return a heading without its case, spaces and punctuation."""
    return re.sub("[^a-z0-9]", "", heading.lower())
