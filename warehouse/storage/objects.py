"""The objects in a warehouse, and telling those that a build published from a user's own."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from duckdb import DuckDBPyConnection

from warehouse.errors import WarehouseError
from warehouse.storage.database import open_published
from warehouse.storage.location import Location

OBJECTS = """
    with objects as (
        select
            database_name, 'table' as kind, schema_name, table_name as name,
            if(schema_name = 'meta', '', concat(column_count, ' x ', estimated_size)) as shape
        from duckdb_tables()
        union all select database_name, 'view', schema_name, view_name, ''
        from duckdb_views() where not internal
        union all select database_name, function_type, schema_name, function_name, ''
        from duckdb_functions() where not internal
        union all select database_name, 'index', schema_name, index_name, '' from duckdb_indexes()
        union all select database_name, 'sequence', schema_name, sequence_name, ''
        from duckdb_sequences()
        union all select database_name, 'type', schema_name, type_name, ''
        from duckdb_types() where not internal
    )
    select * exclude (database_name) from objects where database_name = current_database()
"""


def record_objects(connection: DuckDBPyConnection) -> None:
    # DuckDB's row counts are exact only after a checkpoint.
    connection.execute("checkpoint")
    connection.execute(
        f"delete from meta.published_objects; insert into meta.published_objects {OBJECTS}"
    )


def lost_objects(published: DuckDBPyConnection) -> list[str]:
    """Name what a client has dropped or reshaped since the file was published."""
    lost = published.execute(f"from meta.published_objects except ({OBJECTS}) order by all")
    return [f"{schema}.{name}" for _, schema, name, _ in lost.fetchall()]


@contextmanager
def guard_published(location: Location) -> Iterator[DuckDBPyConnection | None]:
    """Hold the published file read-only, which keeps writers out, if replacing it loses nothing."""
    if not location.is_published:
        yield None
        return
    with closing(open_published(location.published)) as published:
        if raw := [name for name in lost_objects(published) if name.startswith("raw.")]:
            raise WarehouseError(
                f"{location.published} no longer holds {', '.join(raw)} as loaded, and a build "
                "cannot make that again. The file was left as it is. Put a backup in its place, "
                "or move it away and load your files again."
            )
        foreign = published.execute(
            f"select kind, schema_name, name from (({OBJECTS}) except from meta.published_objects)"
            "order by all"
        ).fetchall()
        if foreign:
            names = ", ".join(f"{kind} {schema}.{name}" for kind, schema, name in foreign)
            raise WarehouseError(
                f"{location.published} holds work of yours that a refresh would erase: {names}. "
                "It was left as it is. Copy that work to a database of your own (see "
                "docs/guide/own_models.md), drop it here, and build again. A table that a build "
                "makes will be made again."
            )
        yield published
