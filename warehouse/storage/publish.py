"""Publishing: the working copy is renamed over the file that clients read."""

import os
import re
from contextlib import suppress

from duckdb import DuckDBPyConnection

import loaders
from loaders.sql import literal, transaction
from warehouse.errors import WarehouseError
from warehouse.storage.database import CATALOG, identifier
from warehouse.storage.files import rename_over, write_ahead_log
from warehouse.storage.location import Location
from warehouse.storage.objects import guard_published, record_objects
from warehouse.storage.working_copy import is_copied_from

SIMULATED = "SIMULATED DATA. "
_TEXT_OR_CATALOG = re.compile(rf"""('[^']*')|(?<![\w."]){CATALOG}\.(?=[\w"]+\.)""")


def publish(connection: DuckDBPyConnection, location: Location) -> None:
    """Detach the working copy and put it in place. If that fails, the working copy stays."""
    with transaction(connection):
        _free_views_of_catalog(connection)
        _label_simulation(connection)
    record_objects(connection)
    connection.execute("checkpoint")
    with guard_published(location) as published:
        if not is_copied_from(connection, published):
            raise WarehouseError(f"{location.published} was replaced meanwhile. Build again.")
        connection.execute(f"use memory; detach {CATALOG}")
        # A log that a crashed client left would be replayed into the new file.
        write_ahead_log(location.published).unlink(missing_ok=True)
        if _is_renamed(location):
            return
    # Windows renames over no open file, not even one that only the guard holds.
    if not _is_renamed(location):
        raise WarehouseError(
            f"{location.published} is open in another program, or read-only. Close whatever has "
            "it open, such as a SQL shell, a notebook or a BI tool, and build again. The work "
            "done so far is kept."
        )


def _is_renamed(location: Location) -> bool:
    try:
        rename_over(location.published, location.working_copy)
    except PermissionError:
        return False
    # Failing to write the seal is harmless: the next build then hashes the votes again.
    with suppress(OSError):
        location.seal.touch()
        os.utime(location.seal, ns=(0, location.published.stat().st_mtime_ns))
    return True


def _free_views_of_catalog(connection: DuckDBPyConnection) -> None:
    """Remove the catalog's name from views, which would otherwise break when a client reads them.

    dbt's own `view` writes that name into the query, but a client names the catalog after the file.
    """
    here = "database_name = current_database() and not internal"
    for oid, schema, name, comment, sql in connection.execute(
        f"select view_oid, schema_name, view_name, comment, sql from duckdb_views() where {here}"
    ).fetchall():
        if (freed := _TEXT_OR_CATALOG.sub(r"\1", sql)) == sql:
            continue
        comments = connection.execute(
            f"select column_name, comment from duckdb_columns() where {here} and table_oid = {oid}"
        ).fetchall()
        connection.execute(freed.replace("CREATE", "CREATE OR REPLACE", 1))
        targets = {f"column {identifier(schema, name, column)}": text for column, text in comments}
        for target, text in (targets | {f"view {identifier(schema, name)}": comment}).items():
            if text:
                connection.execute(f"comment on {target} is {literal(text)}")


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
