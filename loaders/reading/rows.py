"""The careful reader: any recognised file as checked rows, each with its line number."""

import csv
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from operator import call, itemgetter
from pathlib import Path

from loaders import catalog, voteview
from loaders.elections.king import king_records
from loaders.errors import refusal
from loaders.kinds import Column
from loaders.reading.cells import MISSING
from loaders.reading.dates import DateError, parse_dates
from loaders.reading.recognition import Layout
from loaders.reading.text import Record, read_lines
from loaders.voteview.ord import ord_records

LineFilter = Callable[[str], object]


def read_rows(path: Path, layout: Layout, only: LineFilter | None = None) -> Iterator[Record]:
    """Yield rows spelled as DuckDB reads them, or refuse the file at its first fault.

    `only` narrows a CSV to the lines that it accepts, to find one fault quickly in a huge file.
    """
    rows = _parse(path, layout, _records(path, layout, only))
    for index, column in enumerate(layout.kind.columns):
        if column.is_date:
            rows = _with_iso_dates(path, layout, list(rows), index)
    return rows


def _records(path: Path, layout: Layout, only: LineFilter | None) -> Iterator[Record]:
    if layout.kind is voteview.ORD:
        return ord_records(path)
    if layout.kind in catalog.CSV_KINDS:
        return _csv_records(path, layout, only)
    return king_records(path, layout)


def _csv_records(path: Path, layout: Layout, only: LineFilter | None) -> Iterator[Record]:
    number, line, header = 0, "", ""

    def body() -> Iterator[str]:
        nonlocal number, line, header
        for number, line in enumerate(read_lines(path), 1):
            if number == layout.header_line:
                header = line
            # Files joined end to end repeat their header.
            elif header and (not only or only(line)) and line.lstrip("\ufeff") != header:
                yield line.replace('" \n', '"\n')

    width = layout.width
    # A column that the file lacks reads the empty cell that is appended to each row.
    pick = itemgetter(*(layout.positions.get(name, -1) for name in layout.kind.names))
    is_ragged = False
    last_good = layout.header_line
    try:
        for row in csv.reader(
            body(), delimiter=layout.delimiter, skipinitialspace=True, strict=True
        ):
            last_good = number
            if not "".join(row).strip("\0\x1a \t\xa0") or row[0].startswith("#"):
                continue
            if len(row) != width:
                found = f"found {len(row)} values, expected {width}."
                if "".join(row[width:]).strip():
                    raise refusal(f"{found} Quote values that hold the delimiter.", path, number)
                if len(row) < width and not is_ragged and not line.endswith("\n"):
                    raise refusal(f"{found} The file is truncated: get it again.", path, number)
                # Some spreadsheets drop a row's trailing empty cells.
                is_ragged = True
                row += [""] * (width - len(row))
            row.append("")
            yield number, pick(row)
    except csv.Error as error:
        cause = "a quote is misplaced or never closed. The file is truncated or damaged."
        raise refusal(cause, path, last_good + 1) from error


@cache
def _cell_parser(column: Column, is_comma_separated: bool) -> Callable[[str], str]:
    @lru_cache(maxsize=2**15)
    def parse(cell: str) -> str:
        cell = cell.strip()
        if cell in MISSING:
            if column.may_be_empty:
                return ""
            raise ValueError(f"{column.name} is {cell or 'empty'}, expected a value.")
        try:
            return column.parse(cell, is_comma_separated)
        except ValueError as expected:
            raise ValueError(_mismatch(column, cell, expected)) from None

    return parse


def _mismatch(column: Column, cell: str, expected: ValueError) -> str:
    shown = cell if cell.isprintable() and len(cell) <= 40 else repr(cell[:40])
    return f"{column.name} is {shown}, expected {expected}."


def _parse(path: Path, layout: Layout, records: Iterator[Record]) -> Iterator[Record]:
    parsers = [_cell_parser(column, layout.delimiter == ",") for column in layout.kind.columns]
    for number, cells in records:
        try:
            yield number, list(map(call, parsers, cells))
        except ValueError as error:
            raise refusal(str(error), path, number) from None


def _with_iso_dates(path: Path, layout: Layout, rows: list[Record], index: int) -> Iterator[Record]:
    cells = [row[index] for _, row in rows]
    middle_years = [
        1788 + 2 * int(row[0]) if layout.kind.is_by_congress else None for _, row in rows
    ]
    try:
        dates = parse_dates(cells, middle_years)
    except DateError as error:
        cause = _mismatch(layout.kind.columns[index], cells[error.index], error)
        raise refusal(cause, path, rows[error.index][0]) from None
    for (_, row), day in zip(rows, dates, strict=True):
        row[index] = day
    return iter(rows)
