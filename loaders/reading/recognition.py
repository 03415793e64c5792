"""Which of some kinds of table a file is, and where its columns are, from its start."""

import csv
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Any

from loaders.errors import refusal
from loaders.kinds import Kind
from loaders.reading.files import open_bytes
from loaders.reading.layout import Layout, plain
from loaders.reading.objects import object_records
from loaders.reading.text import read_head

IGNORED = "ignore"
"""The meaning of a heading whose column is not to be read."""

_DELIMITERS = ",;\t|"
_JSON_ROWS = re.compile(r'\s*(\[\s*\{\s*"|\{".*\}\s*\n\{)')
_LINES_ABOVE_HEADER = 30


@dataclass(frozen=True)
class Header:
    path: Path
    names: tuple[str, ...] = ()
    form: dict[str, Any] = field(default_factory=dict)
    """What the file's format adds to a layout."""
    renames: Mapping[str, str] = field(default_factory=dict)
    """What the user says that some headings mean."""

    @property
    def meanings(self) -> list[str]:
        return _renamed(self.names, self.renames)

    @property
    def line(self) -> int | None:
        return self.form.get("header_line")

    def layout(self, kind: Kind) -> Layout:
        names, positions = _unjoined(self.meanings), {}
        for name in kind.names:
            if names.count(plain(name)) > 1:
                raise refusal(f"two columns are named {name}. Remove one.", self.path, self.line)
            if plain(name) in names:
                positions[name] = names.index(plain(name))
        layout = Layout(kind, header=self.names, positions=positions, **self.form)
        also = (self.layout(other) for other in kind.joins if not missing_columns(other, names))
        return replace(layout, is_simulated="simulated" in names, also=tuple(also))


@dataclass(frozen=True)
class Start:
    """A file's first bytes, and its first lines unless it is binary."""

    path: Path
    head: bytes
    lines: list[str]

    @property
    def first_line(self) -> str:
        return next((line for line in self.lines if re.search(r"\w", line)), "")

    def header(
        self, kinds: tuple[Kind, ...], renames: Mapping[str, str] | None = None
    ) -> tuple[Header, Kind | None]:
        """Return the header, and the kind that it has all or, failing that, most columns of."""

        def is_header(line: str) -> bool:
            names = frozenset(map(plain, _renamed(_cells(line), renames or {}))) - {""}
            return len(_cells(line)) > 1 and bool(names and _kind_of(names, kinds))

        header = replace(self._header(is_header), renames=renames or {})
        return header, _kind_of(frozenset(header.meanings), kinds)

    def likely_headings(self) -> list[str]:
        """Return the headings of a table of no known kind: those of its first full line."""
        width = max(map(len, map(_cells, self.lines[:_LINES_ABOVE_HEADER])), default=0)
        with suppress(csv.Error):
            header = self._header(lambda line: len(_cells(line)) > max(1, width / 2))
            if not header.line or len(header.form["first_row"]) == len(header.names):
                return [name.strip() for name in header.names if name.strip()]
        return []

    def _header(self, is_header: Callable[[str], bool]) -> Header:
        if self.head.startswith(b"PAR1"):
            return Header(self.path, _parquet_header(self.path), {"is_parquet": True})
        if _JSON_ROWS.match(text := "".join(self.lines)):
            keys = dict.fromkeys(re.findall(r'(?<!\\)"([\w .]+)"\s*:', text))
            return Header(self.path, tuple(keys), {"records": object_records, "is_json": True})
        if not re.match(r'\s*\{\s*"', text):
            for index, line in enumerate(self.lines[:_LINES_ABOVE_HEADER]):
                if is_header(line):
                    return Header(self.path, *_csv_header(self.lines, index))
        return Header(self.path)


def read_start(path: Path) -> Start:
    return Start(path, *read_head(path))


def headings_in(line: str) -> frozenset[str]:
    return frozenset(map(plain, _cells(line)))


def heading_key(heading: str) -> str:
    """Return what is compared when the user names a heading, which may be in any script."""
    return re.sub(r"[\W_]", "", heading.casefold())


def _cells(line: str) -> list[str]:
    return list(filter(heading_key, re.split(f"[{_DELIMITERS}]", line)))


def _renamed(headings: Iterable[str], renames: Mapping[str, str]) -> list[str]:
    """Apply the user's meanings. A heading whose own name goes to another column has none."""
    meanings = {heading_key(heading): name for heading, name in renames.items()}
    names = list(headings)
    taken = {meanings.get(heading_key(heading)) for heading in names}
    return [meanings.get(heading_key(h), f"own {h}" if plain(h) in taken else h) for h in names]


def missing_columns(kind: Kind, header: Collection[str]) -> list[str]:
    names = _unjoined(header)
    return [c.name for c in kind.columns if c.is_required and plain(c.name) not in names]


def _unjoined(headings: Collection[str]) -> list[str]:
    """Make headings plain. Of the name_x and name_y that a join leaves, the first is the column."""
    names = [plain(heading) for heading in headings]
    known = set(names)
    return [n[:-1] if n.endswith("x") and f"{n[:-1]}y" in known else n for n in names]


@cache
def _kind_of(headings: frozenset[str], kinds: tuple[Kind, ...]) -> Kind | None:
    names = set(_unjoined(headings)) - {"", "simulated"}
    near_miss = None
    for kind in (kind for kind in kinds if kind.marks):
        known = {plain(name) for name in kind.names}
        is_marked = any(plain(mark) in names for mark in kind.marks)
        if not missing_columns(kind, names) and (is_marked or names <= known):
            return kind
        expected = set(map(plain, kind.usual_names))
        if is_marked and len(names & expected) > 0.6 * len(expected):
            near_miss = near_miss or kind
    return near_miss


@cache
def _split_header(line: str) -> tuple[str, tuple[str, ...]]:
    delimiter = csv.Sniffer().sniff(line.replace('"', ""), _DELIMITERS).delimiter
    return delimiter, tuple(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))


def _csv_header(lines: list[str], index: int) -> tuple[tuple[str, ...], dict[str, Any]]:
    delimiter, header = _split_header(lines[index])
    rows = csv.reader(lines[index + 1 :], delimiter=delimiter, skipinitialspace=True)
    first_row = tuple(next(filter(any, rows), ()))
    # R's write.table gives its column of row names no heading.
    if len(first_row) == len(header) + 1 and first_row[-1] and _starts_with_row_name(lines, index):
        header = ("", *header)
    return header, {"header_line": index + 1, "delimiter": delimiter, "first_row": first_row}


def _starts_with_row_name(lines: list[str], header_index: int) -> bool:
    """Tell row names from one row with a cell too many: they differ from row to row."""
    starts = [re.match(r'"?(\d+)\b', line) for line in lines[header_index + 1 : header_index + 4]]
    return len({start[1] for start in starts if start}) == len(starts)


def _parquet_header(path: Path) -> tuple[str, ...]:
    # Imported here because a load with nothing to read should not wait for it.
    import pyarrow.parquet

    with open_bytes(path) as stream:
        try:
            schema = pyarrow.parquet.read_schema(stream)
        except (pyarrow.ArrowException, OSError) as error:
            raise refusal(
                "the Parquet file is truncated or damaged. Get it again.", path
            ) from error
    # `rollcall export` marks its files so, and its results are no input.
    return () if b"comment" in (schema.metadata or {}) else tuple(schema.names)
