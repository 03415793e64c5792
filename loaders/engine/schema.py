"""The raw schema, and what can be asked of it as a whole."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from duckdb import DuckDBPyConnection

from loaders.engine import changes, marks, record
from loaders.kinds import Kind
from loaders.sql import literal

_SOURCE_ID = (
    "source_id",
    "integer using compression rle",
    "The file that supplied the row: see meta.sources.",
)


def create_tables(
    connection: DuckDBPyConnection, kinds: Iterable[Kind], others: Mapping[str, tuple[str, list]]
) -> None:
    """Create the engine's tables, the kinds' and the others, or add whatever of them is missing."""
    present = defaultdict(set)
    for table, column in connection.execute("""
        select schema_name || '.' || table_name, column_name
        from duckdb_columns()
        where database_name = current_database() and schema_name in ('raw', 'meta')
    """).fetchall():
        present[table].add(column)
    tables = record.TABLES | marks.TABLES | changes.TABLES | dict(others)
    tables |= {
        f"raw.{kind.table}": (
            kind.comment,
            [*((c.name, c.type, c.comment) for c in (*kind.columns, *kind.adapted)), _SOURCE_ID],
        )
        for kind in kinds
    }
    script = [
        statement
        for table, (comment, columns) in tables.items()
        for statement in _additions(table, comment, columns, present[table])
    ]
    if script:
        schemas = ["create schema if not exists raw", "create schema if not exists meta"]
        connection.execute(";".join(schemas + script))


def _additions(
    table: str, comment: str, columns: Sequence[tuple[str, str, str]], present: set[str]
) -> Iterator[str]:
    missing = [f"{name} {type}" for name, type, _ in columns if name not in present]
    if not missing:
        return
    if present:
        yield from (f"alter table {table} add column {column}" for column in missing)
    else:
        yield f"create table {table} ({', '.join(missing)})"
    yield f"comment on table {table} is {literal(comment)}"
    yield from (f"comment on column {table}.{name} is {literal(text)}" for name, _, text in columns)


def loaded_fingerprint(connection: DuckDBPyConnection) -> str:
    """Return a hash that changes whenever the raw tables or the record of their sources do."""
    ((fingerprint,),) = connection.execute("""
        select md5(concat_ws(
            ' ', count(*), sum(hash(table_name, congress, part, digest, source_id)),
            (select sum(hash(source_id, sha256)) from meta.sources)
        ))
        from raw.parts
        where is_current
    """).fetchall()
    return fingerprint


def is_simulated(connection: DuckDBPyConnection) -> bool:
    return bool(connection.execute("from meta.sources where is_simulated limit 1").fetchall())
