"""Bringing a PostgreSQL table's rows up to date: in a large table, only the changed Congresses."""

from pathlib import Path
from tempfile import TemporaryDirectory

from duckdb import DuckDBPyConnection
from psycopg.copy import QueuedLibpqWriter

from loaders.sql import literal
from warehouse.export.postgres.connection import Server
from warehouse.export.postgres.layout import Entry, Target
from warehouse.export.relations import computed
from warehouse.storage.database import identifier


def refresh(
    source: DuckDBPyConnection, server: Server, target: Target, entry: Entry | None
) -> tuple[dict[str, str], int]:
    """Return a fingerprint of each part, by the condition that selects it, and the rows written."""
    columns = ", ".join(map(identifier, target.types))
    origin = target.origin or target.relation.quoted
    query = f"select {columns} from {origin} where {target.condition}"
    with computed(source, target.relation, query) as rows:
        return _replace_parts(source, server, target, entry, rows)


def _replace_parts(
    source: DuckDBPyConnection, server: Server, target: Target, entry: Entry | None, query: str
) -> tuple[dict[str, str], int]:
    columns = ", ".join(map(identifier, target.types))
    fingerprint = f"concat(count(*), ' rows, hash ', sum(hash({columns})))"
    parts = dict(sorted(source.execute(_by_part(target, query, fingerprint)).fetchall()))
    current = _current_parts(server, target, entry) if entry else {}
    changed = [part for part in parts if parts[part] != current.get(part)]
    stale = [part for part in current if parts.get(part) != current[part]]
    if stale:
        server.execute(f"delete from {target.quoted} where {' or '.join(stale)}")
    # Rows of a new table can be frozen as they land, which spares vacuum from rewriting them.
    statement = f"copy {target.quoted} ({columns}) from stdin (format csv, freeze {not entry})"
    queries = [f"from ({query}) where {part}" for part in changed]
    written = _copy(source, server, statement, queries)
    if stale or changed:
        server.execute(f"analyze {target.quoted}")
    return parts, written


def _by_part(target: Target, query: str, aggregate: str) -> str:
    if not target.relation.is_large:
        return f"select 'true', {aggregate} from ({query}) as part"
    condition = "coalesce('congress = ' || congress, 'congress is null')"
    return f"select {condition}, {aggregate} from ({query}) as parts group by congress"


def _current_parts(server: Server, target: Target, entry: Entry) -> dict[str, str]:
    """Return the parts in the table, with no fingerprint for any that has gained or lost rows."""
    counts = server.execute(_by_part(target, f"table {target.quoted}", "count(*)"))
    return {
        part: entry.parts[part] if entry.parts.get(part, "").startswith(f"{count} rows") else ""
        for part, count in counts
    }


def _copy(source: DuckDBPyConnection, server: Server, statement: str, queries: list[str]) -> int:
    """Send the queries' rows from a thread, so that PostgreSQL reads while DuckDB writes."""
    with TemporaryDirectory(prefix="rollcall-") as folder, server.cursor() as cursor:
        path = Path(folder, "rows.csv")
        with cursor.copy(statement, writer=QueuedLibpqWriter(cursor)) as copy:
            for query in queries:
                source.execute(f"copy ({query}) to {literal(path)} (format csv, header false)")
                with path.open("rb") as file:
                    while block := file.read(1 << 17):
                        copy.write(block)
        return cursor.rowcount
