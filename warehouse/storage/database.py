"""Opening warehouse files: the catalog name, the storage version and the format check."""

from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from loaders.sql import literal
from warehouse.errors import WarehouseError

CATALOG = "warehouse"
FORMAT_VERSION = 1
# The DuckDB 1.x drivers that BI tools ship refuse files of a later storage version.
STORAGE_VERSION = "v1.4.0"


class FileInUseError(WarehouseError):
    """Another program holds the file."""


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
    except (duckdb.ResourceInUseException, duckdb.IOException) as error:
        if isinstance(error, duckdb.ResourceInUseException) or "lock" in str(error).split():
            raise FileInUseError(
                f"Another program has {path} open for writing. Close it, and connect read-only "
                f"from now on. ({error})"
            ) from error
        raise WarehouseError(f"{path} cannot be opened as a warehouse: {error}") from error
    connection.execute(f"use {CATALOG}")


def check_format(connection: DuckDBPyConnection, path: Path) -> None:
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
        check_format(connection, path)
    except WarehouseError:
        connection.close()
        raise
    # Cursors, such as pandas makes, start in the first database. The bar would print among results.
    connection.execute("detach memory; set enable_progress_bar = false")
    return connection
