"""The private copy of a warehouse, which loads and dbt write and no client reads.

It is copied from the published file when there is something to write, and publishing renames it
back. So it exists only while it holds work that has not been published.
"""

import shutil
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager

import duckdb
from duckdb import DuckDBPyConnection
from filelock import BaseFileLock, FileLock, Timeout

from loaders import rehash_votes
from loaders.sql import literal
from warehouse.errors import WarehouseError
from warehouse.storage.database import (
    DamagedFileError,
    attach,
    format_version,
    newest_build,
    open_published,
    read_every_block,
)
from warehouse.storage.files import replacing, write_ahead_log
from warehouse.storage.location import Location
from warehouse.storage.migrations import migrate
from warehouse.storage.objects import guard_published

# Past this DuckDB spills to disk. With 1.3 GB, ten times the history runs out of memory.
MEMORY_LIMIT = "3GB"


def lock(location: Location) -> BaseFileLock:
    """Take the build lock. The system frees it when the process ends, however it ends."""
    if location.is_published and not location.folder.exists():
        # This raises if the file is not a warehouse, before a work folder is made beside it.
        open_published(location.published).close()
    location.folder.mkdir(parents=True, exist_ok=True)
    held = FileLock(location.folder / "lock", thread_local=False)
    try:
        held.acquire(blocking=False)
    except Timeout as error:
        raise WarehouseError(
            f"Another build of {location.published} is running. Try again when it has finished."
        ) from error
    return held


def review_working_copy(location: Location, say: Callable[[str], None]) -> None:
    """Delete a leftover working copy if it is damaged, or the published file was since replaced."""
    if not location.working_copy.exists():
        return
    try:
        # Look for damage first, since opening the copy in the usual way reads its tables.
        with closing(duckdb.connect(":memory:")) as working:
            attach(working, location.working_copy, read_only=False)
            read_every_block(working, location.working_copy)
        with open_working_copy(location) as working, guard_published(location) as published:
            if not published and working.execute("from meta.sources limit 1").fetchall():
                say(
                    f"Going on from what is loaded in {location.folder}; delete it to start afresh."
                )
            if is_copied_from(working, published):
                return
        cause = f"{location.shown} has been replaced, and the file that is there now wins"
    except DamagedFileError as error:
        if error.path != location.working_copy:
            raise
        with guard_published(location) as published:
            # If the published file is damaged too, say so. A new copy of it would not help.
            if published:
                read_every_block(published, location.published)
        cause = f"The working copy in {location.folder} is damaged"
    location.working_copy.unlink()
    say(f"{cause}. Anything loaded or built since the last publishing is gone: load it again.")


def is_copied_from(working: DuckDBPyConnection, published: DuckDBPyConnection | None) -> bool:
    [(origin,)] = working.execute("select copied_from from meta.warehouse").fetchall()
    return published is None or origin == newest_build(published)


@contextmanager
def open_working_copy(location: Location) -> Iterator[DuckDBPyConnection]:
    with closing(duckdb.connect(":memory:")) as connection:
        attach_working_copy(connection, location)
        yield connection


def attach_working_copy(connection: DuckDBPyConnection, location: Location) -> None:
    """Attach the working copy in this release's format, making it if need be.

    The caller holds the lock.
    """
    if not location.working_copy.exists():
        _create(location)
    connection.execute(f"set memory_limit = {literal(MEMORY_LIMIT)}")
    connection.execute(f"set temp_directory = {literal(location.folder / 'spill')}")
    attach(connection, location.working_copy, read_only=False)
    migrate(connection, format_version(connection, location.working_copy))


def _create(location: Location) -> None:
    with replacing(location.working_copy, location.folder / "draft.duckdb") as draft:
        for database in (draft, location.working_copy):
            write_ahead_log(database).unlink(missing_ok=True)
        with guard_published(location) as published:
            if published:
                shutil.copyfile(location.published, draft)
        with closing(duckdb.connect(":memory:")) as connection:
            attach(connection, draft, read_only=False)
            migrate(connection, format_version(connection, draft) if published else 0)
            if published and not _is_sealed(location):  # A client may have edited the votes.
                rehash_votes(connection)
            origin = newest_build(connection)
            connection.execute(
                f"update meta.warehouse set copied_from = nullif({literal(origin or '')}, '')"
            )
            connection.execute("checkpoint")


def _is_sealed(location: Location) -> bool:
    seal, published = location.seal, location.published
    return seal.exists() and seal.stat().st_mtime_ns == published.stat().st_mtime_ns
