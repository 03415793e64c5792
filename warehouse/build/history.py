"""The record of published builds, in meta.builds."""

from datetime import UTC, datetime

from duckdb import DuckDBPyConnection

from loaders.sql import transaction
from warehouse.storage.settings import read_settings


def now() -> datetime:
    return datetime.now(UTC).replace(tzinfo=None)


def published_state(published: DuckDBPyConnection) -> str | None:
    query = "select arg_max_null(state_hash, rowid) from meta.builds"
    return published.execute(query).fetchall()[0][0]


def record_build(
    connection: DuckDBPyConnection, id: str, command: str, started_at: datetime, state: str | None
) -> None:
    """Add a build, which takes over whatever no published build accounts for."""
    with transaction(connection):
        # An earlier build that failed while publishing has left its row.
        connection.execute("""
            delete from meta.builds where rowid > coalesce(
                (select builds.rowid from meta.builds, meta.warehouse where build_id = copied_from),
                -1
            )
        """)
        for table in ("meta.input_hashes", "meta.changes", "meta.new_rollcalls"):
            connection.execute(
                f"update {table} set build_id = $id "
                "where coalesce(build_id, '') not in (select build_id from meta.builds)",
                {"id": id},
            )
        connection.execute(
            """
            insert into meta.builds
            select
                $id, $started_at, $finished_at, $command, $depth, count(*),
                coalesce(string_agg(chamber[1] || congress, ', ' order by chamber, congress), ''),
                $state
            from (
                select distinct congress, chamber from meta.input_hashes
                semi join main.polarization using (congress, chamber)
                where build_id = $id
            )
            """,
            {
                "id": id,
                "started_at": started_at,
                "finished_at": now(),
                "command": command,
                "depth": read_settings(connection)["depth"],
                "state": state,
            },
        )
