"""The one reader: any recognised file as checked and typed tables.

A column's parser sees each distinct cell once, and its answer is spread over the rows. That is
what lets plain Python judge 25 million votes.
"""

import math
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from pathlib import Path

import pyarrow as pa
import pyarrow.compute

from loaders import congress
from loaders.errors import OTHER_LEGISLATURE, refusal
from loaders.kinds import Column
from loaders.reading.cells import MISSING, whole
from loaders.reading.cutting import Batch, cut
from loaders.reading.dates import DateError, parse_dates
from loaders.reading.layout import Layout

NUMBER = "_number"
"""The column of line or row numbers."""

_DOUBTS_SHOWN = 10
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


def read_tables(path: Path, layout: Layout, notes: list[str]) -> Iterator[pa.Table]:
    """Yield the file's rows in runs, adding to `notes`, or refuse it at its first fault."""
    kind = layout.kind
    dates = [column for column in kind.columns if column.type == "date"]
    held: list[pa.Table] = []
    for batch in cut(path, layout):
        table = _parse(path, layout, batch)
        if kind.may_repeat:
            held = [_distinct(pa.concat_tables([*held, table]))]
            continue
        # With more rows than possible keys, the rest of the file is not worth reading.
        if kind.key and len(table) > math.prod(len(batch.cells[n].dictionary) for n in kind.key):
            _refuse_duplicates(path, layout, table)
        if dates:
            held.append(table)
        else:
            yield table
    if held:
        table = pa.concat_tables(held)
        if kind.may_repeat and kind.key:
            _refuse_duplicates(path, layout, table)
        for column in dates:
            table = _with_dates(path, layout, table, column, notes)
        yield table


def _parse(path: Path, layout: Layout, batch: Batch) -> pa.Table:
    columns, faults = {NUMBER: pa.array(batch.numbers)}, []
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
        values = []
        try:
            for cell in cells.dictionary.to_pylist():
                values.append(parse(cell))
        except ValueError as error:
            # Distinct cells come in the order of their first rows.
            faults.append((batch.numbers[cells.indices.index(len(values)).as_py()], str(error)))
        else:
            spread = pa.DictionaryArray.from_arrays(
                cells.indices, pa.array(values, arrow_type), safe=False
            )
            # DuckDB takes the chamber of each vote faster as it is.
            is_kept = column is congress.CHAMBER and not layout.kind.may_repeat
            columns[column.name] = spread if is_kept else spread.dictionary_decode()
    if faults:
        number, cause = min(faults, key=lambda fault: fault[0])
        if cause.startswith(("chamber is", "congress is")) and "expected a" not in cause:
            cause += f" {OTHER_LEGISLATURE}" * (
                congress.CONGRESS.parse is layout.kind.columns[0].parse
            )
        raise refusal(cause, path, number, layout.unit)
    return pa.table(columns)


@cache
def _cell_parser(
    column: Column, is_comma_separated: bool, is_simulated: bool
) -> Callable[[str], object]:
    is_bounded = column.parse is congress.CONGRESS.parse and not is_simulated
    parse_value = whole(1, congress.latest_congress()) if is_bounded else column.parse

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
    return f"{column.name} is {shown}, expected {expected}."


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
    written = table[column.name].fill_null("")
    # Votes repeat their dates, and only within a Congress does their order say anything.
    rows = table if layout.kind.is_by_congress else _distinct(table.select([NUMBER, column.name]))
    cells = [cell or "" for cell in rows[column.name].to_pylist()]
    numbers = rows[NUMBER].to_pylist()
    congresses = table["congress"].to_pylist() if layout.kind.is_by_congress else []
    years = [congress.first_year(number) + 1 for number in congresses]
    try:
        dates = parse_dates(cells, years or [None] * len(cells))
    except DateError as error:
        cause = _mismatch(column, cells[error.index], error)
        raise refusal(cause, path, numbers[error.index], layout.unit) from None
    if congresses:
        chambers = table["chamber"].to_pylist()
        order = table[layout.kind.key[-1]].to_pylist()
        places = [f"{layout.unit} {number}" for number in numbers]
        doubts = congress.check_dates(
            dates, list(zip(congresses, chambers, order, strict=True)), places
        )
        notes += [f"{path}, {doubt}" for doubt in doubts[:_DOUBTS_SHOWN]]
        if more := len(doubts[_DOUBTS_SHOWN:]):
            notes.append(f"{path} has {more:,} more such dates.")
    days = pa.array([day or None for day in dates], pa.string())
    if not congresses:
        days = days.take(pyarrow.compute.index_in(written, pa.array(cells, pa.string())))
    return table.set_column(table.column_names.index(column.name), column.name, days)
