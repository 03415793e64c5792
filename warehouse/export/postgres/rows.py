"""Bringing a PostgreSQL table's rows up to date: in a large table, only the changed Congresses.

One transaction has one server process, which sets the pace. So a thread computes and encodes the
rows that come next while the server copies and indexes.
"""

from collections import deque
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from itertools import chain
from typing import Any

import pyarrow as pa
import pyarrow.csv
from duckdb import DuckDBPyConnection

from warehouse.export.postgres.connection import Server
from warehouse.export.postgres.layout import Entry, Name, Target
from warehouse.export.relations import computed
from warehouse.storage.database import identifier

# A fingerprint of each part of a table, by the condition that selects the part.
Parts = dict[str, str]
# For each table in turn: its parts, those that are stale, blocks of new rows, and None.
Changes = Iterator[Any]

_BLOCK_ROWS = 1 << 14
_BLOCKS_AHEAD = 64
_AS_ONE_BLOCK = pyarrow.csv.WriteOptions(include_header=False, batch_size=_BLOCK_ROWS)
# Arrow has no infinite dates, so these go as DuckDB writes them.
_SENT_AS_TEXT = ("text", "date", "timestamp without time zone")


@contextmanager
def changes(
    source: DuckDBPyConnection, server: Server, targets: list[Target], kept: dict[Name, Entry]
) -> Iterator[Changes]:
    """Yield what `refresh` needs for the tables among `targets`. Meanwhile, `source` is busy."""
    items = chain.from_iterable([
        _changes_of(source, target, _current_parts(server, target, kept.get(target.name)))
        for target in targets
        if not target.view
    ])  # fmt: skip
    with ThreadPoolExecutor(1) as thread:
        pending = deque(thread.submit(next, items, None) for _ in range(_BLOCKS_AHEAD))

        def take() -> Changes:
            while True:
                pending.append(thread.submit(next, items, None))
                yield pending.popleft().result()

        try:
            yield take()
        finally:
            thread.shutdown(wait=False, cancel_futures=True)
            source.interrupt()


def refresh(server: Server, target: Target, is_new: bool, changes: Changes) -> tuple[Parts, int]:
    """Apply the next table's changes, and return its parts and the number of rows written."""
    parts, stale = next(changes), next(changes)
    if stale:
        server.execute(f"delete from {target.quoted} where {' or '.join(stale)}")
    # Rows of a new table can be frozen as they land, which spares vacuum from rewriting them.
    statement = (
        f"copy {target.quoted} ({_columns(target)}) from stdin (format csv, freeze {is_new})"
    )
    with server.cursor() as cursor:
        with cursor.copy(statement) as copy:
            for block in iter(changes.__next__, None):
                copy.write(block)
        written = cursor.rowcount
    if stale or written or is_new:
        # Autovacuum analyzes a new table again after the commit. Till then a small sample will do.
        detail = "10" if is_new else "default"
        server.execute(f"set local default_statistics_target to {detail}")
        server.execute(f"analyze {target.quoted}")
    return parts, written


def _changes_of(source: DuckDBPyConnection, target: Target, current: Parts) -> Changes:
    origin = target.origin or target.relation.quoted
    query = f"select {_columns(target)} from {origin} where {target.condition}"
    with computed(source, target.relation, query) as rows:
        fingerprint = f"concat(count(*), ' rows, hash ', sum(hash({_columns(target)})))"
        parts = dict(source.execute(_by_part(target, rows, fingerprint)).fetchall())
        yield parts
        yield [part for part in current if parts.get(part) != current[part]]
        changed = [part for part in parts if parts[part] != current.get(part)]
        yield from _encoded(source, target, rows, changed)
        yield None


def _encoded(
    source: DuckDBPyConnection, target: Target, rows: str, parts: list[str]
) -> Iterator[bytes]:
    """Yield the rows of some parts as CSV, in which only a null is empty and unquoted."""
    values = ", ".join(
        identifier(name) + "::text" * (type in _SENT_AS_TEXT) for name, type in target.types.items()
    )
    # PostgreSQL builds an index several times as fast when the rows are in its order.
    order = f"order by {', '.join(target.indexes[0])}" if target.relation.is_large else ""
    for part in parts:
        query = f"select {values} from ({rows}) where {part} {order}"
        for batch in source.sql(query).to_arrow_reader(_BLOCK_ROWS):
            block = pa.BufferOutputStream()
            pyarrow.csv.write_csv(batch, block, _AS_ONE_BLOCK)
            yield block.getvalue().to_pybytes()


def _columns(target: Target) -> str:
    return ", ".join(map(identifier, target.types))


def _by_part(target: Target, query: str, aggregate: str) -> str:
    if not target.relation.is_large:
        return f"select 'true', {aggregate} from ({query}) as part"
    condition = "coalesce('congress = ' || congress, 'congress is null')"
    return (
        f"select {condition}, {aggregate} from ({query}) as parts "
        "group by congress order by congress"
    )


def _current_parts(server: Server, target: Target, entry: Entry | None) -> Parts:
    """Return the parts in the table, with no fingerprint for any that has gained or lost rows."""
    if not entry:
        return {}
    counts = server.execute(_by_part(target, f"table {target.quoted}", "count(*)"))
    return {
        part: entry.parts[part] if entry.parts.get(part, "").startswith(f"{count} rows") else ""
        for part, count in counts
    }
