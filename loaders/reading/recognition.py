"""What kind of file this is, and where its columns are, from its start."""

import csv
import re
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from loaders import catalog, elections, voteview
from loaders.errors import refusal
from loaders.kinds import Kind
from loaders.reading.files import open_bytes
from loaders.reading.layout import Layout, plain
from loaders.reading.objects import object_records
from loaders.reading.text import read_head
from loaders.reading.unusable import what_is_wrong
from loaders.topics import VOTEVIEW_TOPICS

VOTEVIEW_NAME = re.compile(
    r"(?:HS|H|S)(?:(?P<congress>\d+)|all)_(?P<kind>votes|members|rollcalls|parties)\b.*"
    r"\.(?P<form>csv|ord|json|parquet)(\.gz)?",
    re.IGNORECASE,
)
_DELIMITERS = ",;\t|"
_JSON_ROWS = re.compile(r'\s*(\[\s*\{\s*"|\{".*\}\s*\n\{)')
_LINES_ABOVE_HEADER = 30
_AS_PUBLISHED = "Use the file as it was published, or move it away."


def recognise(path: Path, notes: list[str] | None = None) -> Layout | None:
    """Return None for a file that is no input, and say why in `notes` if it is data all the same.

    Refuse a file that is evidently a broken input.
    """
    head, lines = read_head(path)
    for find in catalog.RECOGNISERS:
        if layout := find(path, lines):
            return layout
    header, form = _header(path, head, lines, catalog.KINDS)
    kind = _kind_of(frozenset(header), catalog.KINDS)
    # MIT publishes its returns for other offices under nearly the same header.
    if kind is elections.MIT and re.search("(?i)US (SENATE|PRESIDENT)", "".join(lines)):
        return None
    if kind and not _missing(kind, header):
        for other in kind.joins:
            if other.key and len(missing := _missing(other, header)) == 1 and notes is not None:
                notes.append(f"{path} lacks the column {missing[0]}, so it gives no {other.name}.")
        return _layout(path, Layout(kind, header=header, **form))

    named, line = VOTEVIEW_NAME.fullmatch(path.name), form.get("header_line")
    cause = _lacks(kind, header) if kind else what_is_wrong(path, head, lines)
    # Voteview's JSON for a Congress that has not voted yet is an empty list.
    if named and not cause and head.strip() != b"[]":
        cause = _why_not_voteviews(named, header, lines)
    if cause and (named or (kind and line and not kind.may_repeat)):
        raise refusal(cause, path, line)
    if cause and notes is not None:
        notes.append(f"Passed over {path}: {cause}")
    return None


def recognise_among(path: Path, kinds: tuple[Kind, ...], notes: list[str]) -> Layout | None:
    """Do as `recognise` does, for the tables of other legislatures."""
    head, lines = read_head(path)
    header, form = _header(path, head, lines, kinds)
    if not (kind := _kind_of(frozenset(header), kinds)):
        if cause := what_is_wrong(path, head, lines):
            notes.append(f"Passed over {path}: {cause}")
        return None
    if missing := ", ".join(_missing(kind, header)):
        cause = f"this looks like {kind.name}, but lacks the columns {missing}."
        raise refusal(f"{cause} Add them, or move it away.", path, form.get("header_line"))
    return _layout(path, Layout(kind, header=header, **form))


def _header(
    path: Path, head: bytes, lines: list[str], kinds: tuple[Kind, ...]
) -> tuple[tuple[str, ...], dict[str, Any]]:
    """Return the file's headings, and what its format adds to a layout."""
    if head.startswith(b"PAR1"):
        return _parquet_header(path), {"is_parquet": True}
    if _JSON_ROWS.match(text := "".join(lines)):
        keys = dict.fromkeys(re.findall(r'(?<!\\)"([\w .]+)"\s*:', text))
        return tuple(keys), {"records": object_records, "is_json": True}
    if not re.match(r'\s*\{\s*"', text):
        for index, line in enumerate(lines[:_LINES_ABOVE_HEADER]):
            if len(names := _names(line) - {""}) > 1 and _kind_of(names, kinds):
                return _csv_header(lines, index)
    return (), {}


def _why_not_voteviews(named: re.Match[str], header: Collection[str], lines: list[str]) -> str:
    first = next(filter(str.strip, lines), "")
    if not first and not header:
        return "the file is empty or is not text. Download it again."
    if named["form"].lower() == "ord":
        return "no line is in the ORD layout. Download the file again."
    if not header and first.lstrip().startswith(("{", "[")):
        return "expected a JSON list of objects, one for each row."
    return _lacks(catalog.BY_TABLE[named["kind"].lower()], header or _names(first))


def _lacks(kind: Kind, header: Collection[str]) -> str:
    missing = ", ".join(_missing(kind, header))
    if not missing:
        return f"this has other columns than Voteview's {kind.name} file. {_AS_PUBLISHED}"
    return f"this {kind.name} file lacks the columns {missing}. {_AS_PUBLISHED}"


def _names(line: str) -> frozenset[str]:
    return frozenset(map(plain, re.split(f"[{_DELIMITERS}]", line)))


def _unjoined(headings: Collection[str]) -> list[str]:
    """Make headings plain. Of the name_x and name_y that a join leaves, the first is the column."""
    names = [plain(heading) for heading in headings]
    return [n[:-1] if n.endswith("x") and f"{n[:-1]}y" in names else n for n in names]


@cache
def _kind_of(headings: frozenset[str], kinds: tuple[Kind, ...]) -> Kind | None:
    """Return the kind that a header has the columns for or, failing that, most columns of."""
    names = set(_unjoined(headings)) - {"", "simulated"}
    near_miss = None
    for kind in (kind for kind in kinds if kind.marks):
        known = {plain(name) for name in kind.names}
        is_marked = any(plain(mark) in names for mark in kind.marks)
        if not _missing(kind, names) and (is_marked or names <= known):
            return kind
        expected = set(map(plain, kind.usual_names))
        if is_marked and len(names & expected) > 0.6 * len(expected):
            near_miss = near_miss or kind
    return near_miss


def _missing(kind: Kind, header: Collection[str]) -> list[str]:
    names = _unjoined(header)
    return [c.name for c in kind.columns if c.is_required and plain(c.name) not in names]


def _layout(path: Path, layout: Layout) -> Layout:
    kind, names = layout.kind, _unjoined(layout.header)
    positions = {}
    for name in kind.names:
        if names.count(plain(name)) > 1:
            raise refusal(f"two columns are named {name}. Remove one.", path, layout.header_line)
        if plain(name) in names:
            positions[name] = names.index(plain(name))
    layout = replace(layout, positions=positions, is_simulated="simulated" in names)
    also = [_layout(path, replace(layout, kind=k)) for k in kind.joins if not _missing(k, names)]
    if layout.is_json and kind is voteview.ROLLCALLS and not also:
        also.append(replace(VOTEVIEW_TOPICS, is_simulated=layout.is_simulated))
    return replace(layout, also=tuple(also))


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
