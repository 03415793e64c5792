"""The private copy of a warehouse, which loads and dbt write and no client reads."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection
from filelock import BaseFileLock, FileLock, Timeout

import loaders
from loaders.sql import literal, transaction
from warehouse.errors import WarehouseError
from warehouse.storage.database import (
    FORMAT_VERSION,
    FileInUseError,
    attach,
    check_format,
    open_published,
)
from warehouse.storage.files import copy_database, replacing, write_ahead_log
from warehouse.storage.location import Location
from warehouse.storage.settings import store_settings

MEMORY_LIMIT = "3GB"
LOCK_IS_HELD = "ROLLCALL_LOCK_IS_HELD"
"""The variable by which `rollcall build` tells its dbt process not to take the lock again."""


def lock(location: Location) -> BaseFileLock:
    """Take the build lock. The system frees it when the process ends, however it ends."""
    if is_published(location) and not location.folder.exists():
        open_published(location.published).close()  # Leave nothing beside a stranger's file.
    location.folder.mkdir(parents=True, exist_ok=True)
    held = FileLock(location.folder / "lock", thread_local=False)
    try:
        held.acquire(blocking=False)
    except Timeout as error:
        raise WarehouseError(
            f"Another build of {location.published} is running. Try again when it has finished."
        ) from error
    return held


def is_published(location: Location) -> bool:
    if location.published.is_dir():
        raise WarehouseError(f"{location.published} is a folder; --warehouse takes a file name.")
    return location.published.exists() and location.published.stat().st_size > 0


@contextmanager
def open_working_copy(location: Location) -> Iterator[DuckDBPyConnection]:
    with closing(duckdb.connect(":memory:")) as connection:
        attach_working_copy(connection, location)
        yield connection


def attach_working_copy(connection: DuckDBPyConnection, location: Location) -> None:
    """Attach the working copy, first creating it or restoring it from the published file.

    The caller holds the lock.
    """
    if _is_behind_published(location):
        _replace(location, source=location.published)
    elif not location.working_copy.exists():
        _replace(location, source=None)
    connection.execute(f"set memory_limit = {literal(MEMORY_LIMIT)}")
    connection.execute(f"set temp_directory = {literal(location.folder / 'spill')}")
    attach(connection, location.working_copy, read_only=False)
    check_format(connection, location.working_copy)
    loaders.create_schema(connection)
    store_settings(connection, {})


def _is_behind_published(location: Location) -> bool:
    """Whether the published file holds a build that the working copy does not know.

    That is so when the file was copied here from elsewhere, or the private folder was deleted.
    """
    if not is_published(location):
        return False
    try:
        published = _build_ids(location.published)
    except FileInUseError:
        if location.working_copy.exists():
            return False  # Publishing will refuse; loading and selective runs may go on.
        raise
    return not location.working_copy.exists() or not published <= _build_ids(location.working_copy)


def _build_ids(path: Path) -> set[str]:
    with closing(open_published(path)) as connection:
        return {row[0] for row in connection.execute("select build_id from meta.builds").fetchall()}


def _replace(location: Location, source: Path | None) -> None:
    with replacing(location.working_copy, location.folder / "draft.duckdb") as draft:
        write_ahead_log(draft).unlink(missing_ok=True)
        if source:
            copy_database(source, draft)
        else:
            with closing(duckdb.connect(":memory:")) as connection:
                attach(connection, draft, read_only=False)
                with transaction(connection):
                    connection.execute(Path(__file__).with_name("meta.sql").read_text("utf-8"))
                    connection.execute(
                        "insert into meta.warehouse values (?, false, null)", [FORMAT_VERSION]
                    )
                connection.execute("checkpoint")
        write_ahead_log(location.working_copy).unlink(missing_ok=True)
