"""Any file as batches of unchecked cells, a column at a time."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.csv
import pyarrow.parquet

from loaders.cells import SPREADSHEET_ERROR
from loaders.errors import refusal
from loaders.limits import MAX_ROWS
from loaders.reading.files import check_expansion, open_bytes
from loaders.reading.layout import Layout, Record, plain
from loaders.reading.text import read_blocks

_BATCH_ROWS, _WIDE_BATCH_ROWS = 2**17, 2**6
_TEXT = pa.dictionary(pa.int32(), pa.string())


class Batch(NamedTuple):
    numbers: np.ndarray
    """Each row's line or row number."""
    cells: dict[str, pa.DictionaryArray]
    """By column, its distinct cells and which of them each row has."""


def cut(path: Path, layout: Layout) -> Iterator[Batch]:
    if layout.records:
        yield from _batches(layout, layout.records(path, layout))
    elif layout.is_parquet and layout.joined:
        yield from _batches(layout, _parquet_records(path, layout))
    elif layout.is_parquet:
        yield from _parquet_batches(path, layout)
    else:
        tidier = _Tidier(path, layout)
        for first, block in read_blocks(path, layout.header_line):
            if batch := not layout.joined and _split(layout, first, block):
                yield batch
            else:
                yield from _batches(layout, tidier.records(first, block))


def _batches(layout: Layout, records: Iterable[Record]) -> Iterator[Batch]:
    records = iter(records)
    while some := list(islice(records, _WIDE_BATCH_ROWS if layout.joined else _BATCH_ROWS)):
        numbers, rows = zip(*some, strict=True)
        columns = (
            pa.array(
                ["" if cell is None else str(cell).encode(errors="replace") for cell in column],
                _TEXT,
            )
            for column in zip(*rows, strict=True)
        )
        yield Batch(np.array(numbers), dict(zip(layout.kind.names, columns, strict=True)))


def _parquet_batches(path: Path, layout: Layout) -> Iterator[Batch]:
    headings = {name: layout.header[position] for name, position in layout.positions.items()}
    for first, rows in _parquet_rows(path, list(headings.values()), _BATCH_ROWS):
        cells = {name: rows[heading].dictionary_encode() for name, heading in headings.items()}
        yield Batch(np.arange(first, first + len(next(iter(cells.values())))), cells)


def _parquet_records(path: Path, layout: Layout) -> Iterator[Record]:
    for first, rows in _parquet_rows(path, list(layout.header), _WIDE_BATCH_ROWS):
        columns = (rows[heading].to_pylist() for heading in layout.header)
        for number, row in enumerate(zip(*columns, strict=True), first):
            yield number, layout.pick(row.__getitem__)


def _parquet_rows(
    path: Path, headings: list[str], size: int
) -> Iterator[tuple[int, dict[str, pa.Array]]]:
    """Yield runs of rows as text, each with the number of its first."""
    with open_bytes(path) as stream:
        try:
            file, first = pyarrow.parquet.ParquetFile(stream, pre_buffer=False), 1
            if file.metadata.num_rows > MAX_ROWS:
                raise refusal(f"the file has more than the limit of {MAX_ROWS:,} rows.", path)
            groups = map(file.metadata.row_group, range(file.num_row_groups))
            check_expansion(path, sum(group.total_byte_size for group in groups))
            for rows in file.iter_batches(size, columns=headings, use_threads=False):
                yield first, {h: rows[h].cast(pa.string()).fill_null("") for h in headings}
                first += len(rows)
        except (pa.ArrowException, OSError) as error:
            cause = f"the Parquet file is damaged, or has a column of lists ({error})."
            raise refusal(cause, path) from error


def _split(layout: Layout, first: int, block: str) -> Batch | None:
    """Cut a block of CSV in one call, if each of its lines is just a row."""
    try:
        table = pyarrow.csv.read_csv(
            pa.py_buffer(content := block.encode()),
            pyarrow.csv.ReadOptions(
                column_names=list(map(str, range(len(layout.header)))),
                block_size=len(content) + 1,
                use_threads=False,
            ),
            pyarrow.csv.ParseOptions(delimiter=layout.delimiter, ignore_empty_lines=False),
            pyarrow.csv.ConvertOptions(
                include_columns=list(map(str, layout.positions.values())),
                default_column_type=_TEXT,
                check_utf8=False,
            ),
        )
    except pa.ArrowInvalid:
        return None
    cells = {name: table[str(at)].chunk(0) for name, at in layout.positions.items()}
    # Leave the block to the slower reader if it has a blank line, a comment or a repeated header. A
    # column that is never empty in a real row reveals those.
    lead = next(c.name for c in layout.kind.columns if not c.may_be_empty and c.name in cells)
    if {"", plain(layout.header[layout.positions[lead]])} & set(
        map(plain, cells[lead].dictionary.to_pylist())
    ):
        return None
    if "#" in block and re.search('(?m)^[ "]*#', block):
        return None
    # Arrow forgives a misplaced quote, which then stays in a cell or swallows a line end.
    if '"' in block and (
        block.count('"') % 2
        or len(table) != block.count("\n") + (not block.endswith("\n"))
        or any('"' in "".join(column.dictionary.to_pylist()) for column in cells.values())
    ):
        return None
    return Batch(np.arange(first, first + len(table)), cells)


class _Tidier:
    """Finds the rows of a CSV among its blank lines and comments, and gives each its full width."""

    def __init__(self, path: Path, layout: Layout) -> None:
        self.path, self.layout = path, layout
        self.width = len(layout.header)
        columns = (c for c in layout.kind.columns if c.name in layout.positions)
        filled = [layout.positions[c.name] for c in columns if not c.may_be_empty]
        self.least_width = max(filled, default=0) + 1
        self.may_start_with_hash = 0 not in filled
        self.is_ragged = False

    def records(self, first: int, block: str) -> Iterator[Record]:
        layout = self.layout
        # A column that the file lacks reads the empty cell that is appended to each row.
        pick = itemgetter(*(layout.positions.get(name, -1) for name in layout.kind.names))
        lines = io.StringIO(block.replace('" \n', '"\n'))
        rows = csv.reader(lines, delimiter=layout.delimiter, skipinitialspace=True, strict=True)
        cut_line = 0 if block.endswith("\n") else first + block.count("\n")
        number = first - 1
        try:
            for row in rows:
                number = first - 1 + rows.line_num
                if not self._is_row(row):
                    continue
                if len(row) != self.width:
                    self._widen(row, number, is_cut=number == cut_line)
                yield number, layout.pick(row.__getitem__) if layout.joined else pick([*row, ""])
        except csv.Error as error:
            cause = "a quote is misplaced or never closed. The file is truncated or damaged."
            raise refusal(cause, self.path, number + 1) from error

    def _is_row(self, row: list[str]) -> bool:
        if not "".join(row).strip("\0\x1a \t\xa0"):
            return False
        if row[0].startswith("#"):
            is_cell = self.may_start_with_hash or SPREADSHEET_ERROR.fullmatch(row[0])
            is_whole = len(row) == self.width or not self.layout.joined
            return bool(is_cell) and is_whole and any(row[max(1, self.least_width - 1) :])
        # Files joined end to end repeat their header, in which R may leave out the first name.
        return row[-1] != self.layout.header[-1] or not all(
            plain(cell) == plain(heading)
            for cell, heading in zip(reversed(row), reversed(self.layout.header), strict=False)
        )

    def _widen(self, row: list[str], number: int, is_cut: bool) -> None:
        found = f"found {len(row)} values, expected {self.width}."
        if "".join(row[self.width :]).strip():
            raise refusal(f"{found} Quote values that hold the delimiter.", self.path, number)
        if is_cut and len(row) < self.least_width:
            end = self.layout.delimiter.join(row)[-40:]
            cause = f"the file is truncated: it ends in {end!r}. Download it again."
            raise refusal(cause, self.path, number)
        if is_cut and len(row) < self.width and not self.is_ragged:
            raise refusal(f"{found} The file is truncated: get it again.", self.path, number)
        # Some spreadsheets drop a row's trailing empty cells.
        self.is_ragged = True
        row += [""] * (self.width - len(row))
