"""The one reader: any recognised file as checked and typed tables.

A column's parser sees each distinct cell once, and its answer is spread over the rows. That is
what lets plain Python judge 25 million votes.
"""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute

from loaders.cells import MISSING
from loaders.errors import refusal
from loaders.kinds import Column
from loaders.reading.cutting import Batch, cut
from loaders.reading.dates import DateError, parse_dates
from loaders.reading.layout import Layout

NUMBER = "_number"
"""The column of line or row numbers."""

_DOUBTS_SHOWN = 10
# More unusable rows than this mean that the file is not what it was taken for.
_FEW_ROWS, _FEW_SHARE = 10, 0.02
_TYPES = {
    "tinyint": pa.int8(),
    "smallint": pa.int16(),
    "integer": pa.int32(),
    "double": pa.float64(),
    "decimal": pa.float64(),
    "boolean": pa.bool_(),
    "varchar": pa.string(),
    "date": pa.string(),
}


@dataclass
class _Flaw:
    """The cells of one column that could not be read."""

    number: int
    cause: str
    count: int


def read_tables(path: Path, layout: Layout, notes: list[str]) -> Iterator[pa.Table]:
    """Yield the file's rows in runs, adding to `notes`, or refuse it at its first fault."""
    kind = layout.kind
    dates = [
        column
        for column in kind.columns
        if column.type == "date" and (layout.records or column.name in layout.positions)
    ]
    held: list[pa.Table] = []
    flaws, rows = dict[Column, _Flaw](), 0
    for batch in cut(path, layout):
        table, rows = _parse(layout, batch, flaws), rows + len(batch.numbers)
        if flaws and not kind.is_lenient:
            first = min(flaws.values(), key=lambda flaw: flaw.number)
            raise refusal(first.cause, path, first.number, layout.unit)
        if kind.may_repeat:
            held = [_distinct(pa.concat_tables([*held, table]))]
            continue
        # If there are more rows than possible keys, some key is repeated. Refuse the file now,
        # without reading the rest.
        if kind.key and len(table) > math.prod(len(batch.cells[n].dictionary) for n in kind.key):
            _refuse_duplicates(path, layout, table)
        if dates:
            held.append(table)
        else:
            yield table
    notes += [_excuse(path, layout, column, flaw, rows) for column, flaw in flaws.items()]
    if held:
        table = pa.concat_tables(held)
        if kind.may_repeat and kind.key:
            _refuse_duplicates(path, layout, table)
        for column in dates:
            table = _with_dates(path, layout, table, column, notes)
        yield table


def _parse(layout: Layout, batch: Batch, flaws: dict[Column, _Flaw]) -> pa.Table:
    """Return the batch's usable rows, and add to `flaws`."""
    columns, unusable = {NUMBER: pa.array(batch.numbers)}, []
    for column in layout.kind.columns:
        arrow_type = _TYPES[column.type.partition(" ")[0].partition("(")[0]]
        is_absent = layout.positions and column.name not in layout.positions
        if (cells := batch.cells.get(column.name)) is None or (
            is_absent and not column.may_be_empty
        ):
            columns[column.name] = pa.repeat(
                pa.scalar(column.default, arrow_type), len(batch.numbers)
            )
            continue
        parse = _cell_parser(column, layout.delimiter == ",", layout.is_simulated)
        values, causes = list[object](), {}
        for cell in cells.dictionary.to_pylist():
            try:
                values.append(parse(cell))
            except ValueError as error:
                causes[len(values)] = str(error)
                values.append(None)
        if causes:
            codes = cells.indices.to_numpy()
            (flawed,) = np.isin(codes, list(causes)).nonzero()
            first = _Flaw(batch.numbers[flawed[0]], causes[codes[flawed[0]]], 0)
            flaws.setdefault(column, first).count += len(flawed)
            unusable += [] if column.may_be_empty else flawed.tolist()
        spread = pa.DictionaryArray.from_arrays(
            cells.indices, pa.array(values, arrow_type), safe=False
        )
        is_kept = column.is_coded and not layout.kind.may_repeat
        columns[column.name] = spread if is_kept else spread.dictionary_decode()
    table = pa.table(columns)
    return table.take(np.delete(np.arange(len(table)), unusable)) if unusable else table


def _excuse(path: Path, layout: Layout, column: Column, flaw: _Flaw, rows: int) -> str:
    """Say what became of a lenient file's flawed cells, or refuse it for having too many."""
    if not column.may_be_empty and flaw.count > max(_FEW_SHARE * rows, min(_FEW_ROWS, rows / 4)):
        cause = f"{flaw.cause} So it is with {flaw.count:,} of its {rows:,} rows."
        raise refusal(cause, path, flaw.number, layout.unit)
    such = f"{flaw.count:,} such row{'s' * (flaw.count > 1)}"
    fate = f"Loaded {such} with no {column.name}." if column.may_be_empty else f"Set aside {such}."
    return f"{path}, {layout.unit} {flaw.number}: {flaw.cause} {fate}"


@cache
def _cell_parser(
    column: Column, is_comma_separated: bool, is_simulated: bool
) -> Callable[[str], object]:
    parse_value = column.parse if is_simulated else column.if_real or column.parse

    @lru_cache(maxsize=2**15)
    def parse(cell: str) -> object:
        cell = cell.strip()
        if cell in MISSING and not (cell and column.is_literal):
            if column.may_be_empty:
                return column.default
            raise ValueError(f"{column.name} is {cell or 'empty'}, expected a value.")
        try:
            return parse_value(cell, is_comma_separated)
        except ValueError as expected:
            raise ValueError(_mismatch(column, cell, expected)) from None

    return parse


def _mismatch(column: Column, cell: str, expected: ValueError) -> str:
    shown = cell if cell.isprintable() and len(cell) <= 40 else repr(cell[:40])
    is_malformed = str(expected).startswith("a ")
    hint = f" {column.hint}" if column.hint and not is_malformed else ""
    return f"{column.name} is {shown}, expected {expected}.{hint}"


def _distinct(table: pa.Table) -> pa.Table:
    names = table.column_names
    firsts = table.group_by(names[1:], use_threads=False).aggregate([(NUMBER, "min")])
    return firsts.rename_columns({f"{NUMBER}_min": NUMBER}).select(names).sort_by(NUMBER)


def _refuse_duplicates(path: Path, layout: Layout, table: pa.Table) -> None:
    kind, seen = layout.kind, dict[tuple, int]()
    for number, *key in zip(*(table[n].to_pylist() for n in (NUMBER, *kind.key)), strict=True):
        if (first := seen.setdefault(tuple(key), number)) != number:
            raise layout.duplicate(path, dict(zip(kind.key, key, strict=True)), first, number)


def _with_dates(
    path: Path, layout: Layout, table: pa.Table, column: Column, notes: list[str]
) -> pa.Table:
    """Read a column of dates as a whole, since only the whole tells day from month."""
    calendar = layout.kind.calendar
    context = [calendar.column] if calendar and calendar.column else []
    # A table of votes repeats each date many times. Parse only the distinct ones, unless the
    # calendar must check every row.
    distinct = calendar is None or calendar.check is None
    rows = _distinct(table.select([NUMBER, column.name, *context])) if distinct else table
    cells, numbers = rows[column.name].fill_null("").to_pylist(), rows[NUMBER].to_pylist()
    values = rows[context[0]].to_pylist() if context else [None] * len(cells)
    years = [calendar.years(value) if calendar else None for value in values]
    try:
        dates = parse_dates(cells, years, runs_forwards=not distinct)
    except DateError as error:
        cause = _mismatch(column, cells[error.index], error)
        raise refusal(cause, path, numbers[error.index], layout.unit) from None
    if calendar and calendar.check:
        keys = list(zip(*(table[name].to_pylist() for name in layout.kind.key), strict=True))
        doubts = calendar.check(dates, keys, [f"{layout.unit} {number}" for number in numbers])
        notes += [f"{path}, {doubt}" for doubt in doubts[:_DOUBTS_SHOWN]]
        if more := len(doubts[_DOUBTS_SHOWN:]):
            notes.append(f"{path} has {more:,} more such dates.")
    days = pa.array([day or None for day in dates], pa.string())
    if distinct:
        days = days.take(
            pyarrow.compute.index_in(*(_spelled(t, column, context) for t in (table, rows)))
        )
    return table.set_column(table.column_names.index(column.name), column.name, days)


def _spelled(table: pa.Table, column: Column, context: list[str]) -> pa.ChunkedArray:
    """Return each row's date together with what gives it its century, as one text."""
    texts = (table[name].cast(pa.string()).fill_null("") for name in (column.name, *context))
    return pyarrow.compute.binary_join_element_wise(*texts, "\n")
