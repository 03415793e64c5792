"""Opening warehouse files: the catalog name, the storage version and the format check."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from loaders.sql import literal
from warehouse.errors import WarehouseError

CATALOG = "warehouse"
FORMAT_VERSION = 3
# The DuckDB 1.x drivers that BI tools ship refuse files of a later storage version.
STORAGE_VERSION = "v1.4.0"
_IN_USE = re.compile(r"\block\b|already open|another process")
_OUT_OF_REACH = re.compile("Cannot open file|Could not (write|fsync|truncate)")
_UNREADABLE = (duckdb.IOException, duckdb.SerializationException, duckdb.InternalError)


class DamagedFileError(WarehouseError):
    """DuckDB cannot read the file."""

    def __init__(self, path: Path, cause: duckdb.Error) -> None:
        super().__init__(f"{path} cannot be opened as a warehouse: {cause}")
        self.path = path


def identifier(*parts: str) -> str:
    return ".".join('"' + part.replace('"', '""') + '"' for part in parts)


def attach(connection: DuckDBPyConnection, path: Path, *, read_only: bool) -> None:
    """Make the file the connection's current database.

    Attaching to an in-memory database, unlike connecting to the path, reads the newest published
    file even while the process still holds an older one, and frees the name of the file.
    """
    options = "read_only" if read_only else f"storage_version {literal(STORAGE_VERSION)}"
    try:
        connection.execute(f"attach {literal(path)} as {CATALOG} (type duckdb, {options})")
    except duckdb.Error as error:
        if isinstance(error, duckdb.ResourceInUseException) or _IN_USE.search(str(error)):
            raise WarehouseError(
                f"Another program has {path} open{' for writing' * read_only}. Close it, and "
                f"connect read-only from now on. ({error})"
            ) from error
        # A file that cannot be reached, for want of rights or of room, may well be sound.
        if isinstance(error, duckdb.OutOfMemoryException) or _OUT_OF_REACH.search(str(error)):
            raise
        raise DamagedFileError(path, error) from error
    connection.execute(f"use {CATALOG}")


def format_version(connection: DuckDBPyConnection, path: Path) -> int:
    """Return the warehouse's format, or refuse a file that this release must not touch."""
    try:
        [(version,)] = connection.execute("select format_version from meta.warehouse").fetchall()
    except (duckdb.CatalogException, duckdb.BinderException, ValueError) as error:
        raise WarehouseError(
            f"{path} is a database, but not a roll-call warehouse. It was left as it is; choose "
            "another file with --warehouse."
        ) from error
    if version > FORMAT_VERSION:
        raise WarehouseError(
            f"{path} has format version {version}, and this release reads up to {FORMAT_VERSION}. "
            "It was left as it is; upgrade rollcall-warehouse."
        )
    return version


@contextmanager
def explaining_old_format(connection: DuckDBPyConnection) -> Iterator[None]:
    """Say how to upgrade, if a query needs what the warehouse's earlier format lacks."""
    try:
        yield
    except (duckdb.CatalogException, duckdb.BinderException) as error:
        query = f"from meta.warehouse where format_version < {FORMAT_VERSION}"
        if not connection.execute(query).fetchall():
            raise
        raise WarehouseError(
            "This warehouse is of an earlier release. Run `rollcall build` first, to upgrade it."
        ) from error


def read_every_block(connection: DuckDBPyConnection, path: Path) -> None:
    """Raise DamagedFileError if a table is corrupt. DuckDB checks a block only as it reads it."""
    try:
        for schema, name in connection.execute(
            "select schema_name, table_name from duckdb_tables() "
            "where database_name = current_database()"
        ).fetchall():
            connection.execute(
                f"select max(hash(columns(*))) from {identifier(schema, name)}"
            ).fetchall()
    except duckdb.Error as error:
        # DuckDB has no exception class for a wrong checksum, so go by the message.
        if isinstance(error, _UNREADABLE) or "Corrupt database" in str(error):
            raise DamagedFileError(path, error) from error
        raise


def newest_build(connection: DuckDBPyConnection) -> str | None:
    return connection.execute("select arg_max(build_id, rowid) from meta.builds").fetchall()[0][0]


def is_simulated(published: DuckDBPyConnection) -> bool:
    return bool(published.execute("from meta.warehouse where is_simulated").fetchall())


def open_published(path: Path) -> DuckDBPyConnection:
    """Open a published warehouse read-only, without the Python functions."""
    if not path.is_file():
        raise WarehouseError(
            f"There is no warehouse at {path}. Make one with `rollcall build` or `rollcall demo`, "
            "or name yours with --warehouse."
        )
    connection = duckdb.connect(":memory:")
    try:
        attach(connection, path, read_only=True)
        format_version(connection, path)
    except WarehouseError:
        connection.close()
        raise
    # A new cursor, such as pandas makes, starts in the first database, so the in-memory one must
    # go. DuckDB's progress bar would print among a query's results.
    connection.execute("detach memory; set enable_progress_bar = false")
    return connection
