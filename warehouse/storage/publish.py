"""Publishing: a copy of the working file is renamed over the one that clients read."""

from collections.abc import Collection, Iterator
from contextlib import ExitStack, closing, contextmanager

from duckdb import DuckDBPyConnection

import loaders
from loaders.sql import literal, transaction
from warehouse.errors import WarehouseError
from warehouse.storage.database import identifier, open_published
from warehouse.storage.files import copy_database, replacing, write_ahead_log
from warehouse.storage.location import Location
from warehouse.storage.working_copy import is_published

SIMULATED = "SIMULATED DATA. "

_OBJECTS = """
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
_DROPPED_AS = {"table": "table", "view": "view", "table_macro": "macro table"}


def publish(
    connection: DuckDBPyConnection, location: Location, relations: Collection[tuple[str, str]]
) -> None:
    """Publish the working copy, less any relation that dbt no longer builds."""
    with transaction(connection):
        _drop_all_but(connection, relations)
        _label_simulation(connection)
    connection.execute("checkpoint")  # Settles the row counts that are recorded next.
    connection.execute("delete from meta.published_objects")
    connection.execute(f"insert into meta.published_objects {_OBJECTS}")
    connection.execute("checkpoint")
    with (
        ExitStack() as guard,
        replacing(location.published, location.folder / "draft.duckdb") as draft,
    ):
        copy_database(location.working_copy, draft)
        guard.enter_context(guard_published(location))
        # A log that a crashed client left would be replayed into the new file.
        write_ahead_log(location.published).unlink(missing_ok=True)


@contextmanager
def guard_published(location: Location) -> Iterator[DuckDBPyConnection | None]:
    """Hold the published file read-only, which keeps writers out, if replacing it loses nothing."""
    if not is_published(location):
        yield None
        return
    with closing(open_published(location.published)) as published:
        foreign = published.execute(
            f"select kind, schema_name, name from (({_OBJECTS}) except from meta.published_objects)"
            "order by all"
        ).fetchall()
        if foreign:
            names = ", ".join(f"{kind} {schema}.{name}" for kind, schema, name in foreign)
            raise WarehouseError(
                f"{location.published} holds work of yours that a refresh would erase: {names}. "
                "It was left as it is. Copy that work to a database of your own (see "
                "docs/warehouse.md), then drop it here or move the file away, and build again."
            )
        yield published


def _drop_all_but(connection: DuckDBPyConnection, relations: Collection[tuple[str, str]]) -> None:
    for kind, schema, name, _ in connection.execute(_OBJECTS).fetchall():
        if (
            kind in _DROPPED_AS
            and schema not in ("raw", "meta")
            and (schema, name) not in relations
        ):
            connection.execute(f"drop {_DROPPED_AS[kind]} {identifier(schema, name)}")


def _label_simulation(connection: DuckDBPyConnection) -> None:
    if not loaders.is_simulated(connection):
        return
    connection.execute("update meta.warehouse set is_simulated = true")
    unlabelled = connection.execute(
        """
        select kind, schema_name, name, coalesce(comment, '')
        from (
            select 'table' as kind, table_name as name, * from duckdb_tables()
            union all by name select 'view' as kind, view_name as name, * from duckdb_views()
        )
        where database_name = current_database() and not internal
            and not starts_with(coalesce(comment, ''), ?)
        """,
        [SIMULATED],
    ).fetchall()
    for kind, schema, name, comment in unlabelled:
        target = identifier(schema, name)
        connection.execute(f"comment on {kind} {target} is {literal(SIMULATED + comment)}")
