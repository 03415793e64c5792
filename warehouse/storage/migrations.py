"""Bringing a warehouse up to this release's format. `formats/N.sql` leads from N - 1 to N."""

from pathlib import Path

from duckdb import DuckDBPyConnection

import loaders
from loaders import upgrading
from loaders.sql import transaction
from warehouse.storage.database import FORMAT_VERSION
from warehouse.storage.settings import store_settings


def migrate(connection: DuckDBPyConnection, version: int) -> None:
    """Run the steps after `version`, which is 0 for an empty file. Each is all or nothing."""
    for step in range(version + 1, FORMAT_VERSION + 1):
        script, notes = Path(__file__).with_name("formats") / f"{step}.sql", []
        corrects_rows = version > 0 and step in upgrading.STEPS
        if corrects_rows:
            loaders.create_schema(connection)
        with transaction(connection):
            connection.execute(script.read_text("utf-8"))
            if corrects_rows:
                notes = upgrading.STEPS[step](connection)
            connection.execute(f"update meta.warehouse set format_version = {step}")
        for note in notes:
            print(note)
    # Raw columns and settings are declared, so whatever is missing can simply be added.
    loaders.create_schema(connection)
    store_settings(connection, {})
