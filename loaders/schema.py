"""The raw schema, and what can be asked of it as a whole."""

import tomllib
from pathlib import Path

from duckdb import DuckDBPyConnection

from loaders.engine.ledgers import create_ledgers
from loaders.sql import literal, transaction


def create_schema(connection: DuckDBPyConnection) -> None:
    """Create the raw tables and meta.sources, unless they exist."""
    if not _has_schema(connection):
        script = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
        with transaction(connection):
            connection.execute(script)
            _add_comments(connection)
    create_ledgers(connection)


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


def _has_schema(connection: DuckDBPyConnection) -> bool:
    return bool(
        connection.execute("""
            from duckdb_tables()
            where database_name = current_database()
                and schema_name = 'raw' and table_name = 'parts'
        """).fetchall()
    )


def _add_comments(connection: DuckDBPyConnection) -> None:
    comments = tomllib.loads(Path(__file__).with_name("comments.toml").read_text(encoding="utf-8"))
    shared = comments.pop("shared")
    statements = []
    for table, own in comments.items():
        statements.append(f"comment on table {table} is {literal(own.pop('_'))};")
        for column, *_ in connection.execute(f"from {table} limit 0").description:
            text = own.get(column) or shared[column]
            statements.append(f"comment on column {table}.{column} is {literal(text)};")
    connection.execute("".join(statements))
