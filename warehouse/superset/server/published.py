"""Reading the published warehouse from Superset's process."""

import os
from typing import Any

import duckdb


def attach(connection: Any) -> Any:
    """Give a new connection the newest published file, and no other file.

    Connections made by path share one open file for as long as any of them lives, and so would
    miss a refresh.
    """
    path = os.environ["ROLLCALL_WAREHOUSE"].replace("'", "''")
    connection.execute(
        f"attach '{path}' as warehouse (type duckdb, read_only); use warehouse;"
        "set enable_progress_bar = false;"
        "set enable_external_access = false; set lock_configuration = true"
    )
    return connection


def search_refusal(connection: Any, text: str) -> str:
    """Return why `find_rollcalls` cannot answer, if it cannot. SQL has no way to catch that."""
    try:
        connection.execute("from find_rollcalls(?) limit 1", [text]).fetchall()
    except duckdb.InvalidInputException as error:
        return str(error).removeprefix("Invalid Input Error: ")
    return ""
