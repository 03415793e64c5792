"""Talking to DuckDB. Binding a Python parameter imports pandas, so the loaders bind none."""

import csv
import glob
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb
from duckdb import DuckDBPyConnection


def literal(text: object) -> str:
    return "'" + str(text).replace("'", "''") + "'"


def file_literal(path: Path) -> str:
    """Name exactly this file to DuckDB, which takes any path for a glob pattern."""
    return literal(glob.escape(str(path.absolute())))


def insert_rows(
    connection: DuckDBPyConnection, table: str, columns: Sequence[str], rows: Iterable[Iterable]
) -> None:
    """Append rows in bulk. None and the empty string become null."""
    with TemporaryDirectory(prefix="rollcall-") as folder:
        path = Path(folder, "rows.csv")
        with path.open("w", encoding="utf-8", errors="replace", newline="") as file:
            csv.writer(file).writerows(rows)
        connection.execute(
            f"copy {table} ({', '.join(columns)}) from {file_literal(path)} (auto_detect false, "
            """header false, delimiter ',', quote '"', escape '"', new_line '\\r\\n')"""
        )


@contextmanager
def unordered_inserts(connection: DuckDBPyConnection) -> Iterator[None]:
    """Let each thread fill its own row groups, which saves merging them at the next checkpoint.

    A thread still appends whole files, or long runs of one, so rows stay clustered by chamber.
    """
    ((before,),) = connection.execute(
        "select current_setting('preserve_insertion_order')"
    ).fetchall()
    connection.execute("set preserve_insertion_order = false")
    try:
        yield
    finally:
        # A fatal error, such as a full disk, closes the database and is the one to report.
        with suppress(duckdb.Error):
            connection.execute(f"set preserve_insertion_order = {before}")


@contextmanager
def transaction(connection: DuckDBPyConnection) -> Iterator[None]:
    connection.begin()
    try:
        yield
    except BaseException:
        with suppress(duckdb.Error):
            connection.rollback()
        raise
    connection.commit()


@contextmanager
def temporary_objects(connection: DuckDBPyConnection) -> Iterator[None]:
    """Drop the temporary tables and views that the block makes. If it fails, a rollback does."""
    query = """
        select 'view', view_name from duckdb_views() where temporary and not internal
        union all select 'table', table_name from duckdb_tables() where temporary
    """
    before = connection.execute(query).fetchall()
    yield
    made = [found for found in connection.execute(query).fetchall() if found not in before]
    for kind, name in made:
        connection.execute(f"drop {kind} {name}")
