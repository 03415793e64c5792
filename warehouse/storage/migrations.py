"""Bringing a warehouse up to this release's format. `formats/N.sql` leads from N - 1 to N."""

from pathlib import Path

from duckdb import DuckDBPyConnection

import loaders
from loaders.sql import transaction
from warehouse.storage.database import FORMAT_VERSION
from warehouse.storage.settings import store_settings


def migrate(connection: DuckDBPyConnection, version: int) -> None:
    """Run the steps after `version`, which is 0 for an empty file. Each is all or nothing."""
    # Format 1 took a filtered file for the whole chamber. If this is cut short, it runs again.
    if version == 1:
        loaders.create_schema(connection)
        for note in loaders.mark_partial_chambers(connection):
            print(note)
    for step in range(version + 1, FORMAT_VERSION + 1):
        script = Path(__file__).with_name("formats") / f"{step}.sql"
        with transaction(connection):
            connection.execute(script.read_text("utf-8"))
            connection.execute(f"update meta.warehouse set format_version = {step}")
    # Raw columns and settings are declared, so whatever is missing can simply be added.
    loaders.create_schema(connection)
    store_settings(connection, {})
