"""Loading files into a warehouse and building it."""

from collections.abc import Mapping
from contextlib import closing

from duckdb import DuckDBPyConnection

from warehouse.build import loading
from warehouse.build.fingerprints import project_hash, state_hash
from warehouse.build.launcher import DbtRunner
from warehouse.build.loading import Inputs, Say
from warehouse.build.outcome import is_laid_out, outstanding_failures
from warehouse.storage.location import PROJECT_FOLDER, Location
from warehouse.storage.publish import guard_published
from warehouse.storage.settings import read_settings, store_settings
from warehouse.storage.working_copy import lock, open_working_copy


def load(location: Location, inputs: Inputs, say: Say) -> None:
    with lock(location), open_working_copy(location) as connection:
        loading.load(connection, loading.plan(connection, location, inputs, say), say)


def build(
    location: Location,
    inputs: Inputs,
    settings: Mapping[str, str],
    say: Say,
    *,
    full_refresh: bool = False,
    verbose: bool = False,
) -> bool:
    """Load, build and publish. Returns False if the published file was already up to date."""
    with lock(location), closing(DbtRunner(location, verbose)) as dbt:
        with guard_published(location) as published:
            query = "select arg_max(state_hash, rowid) from meta.builds"
            published_state = published.execute(query).fetchall()[0][0] if published else None
        if not published_state and location.working_copy.exists():
            say(f"Going on from what is loaded in {location.folder}; delete it to start afresh.")

        with open_working_copy(location) as connection:
            plan = loading.plan(connection, location, inputs, say)
            if not plan.is_empty:
                dbt.start()
            loading.load(connection, plan, say)
            store_settings(connection, settings)
            code = project_hash(PROJECT_FOLDER)
            if state_hash(connection, code) == published_state and not full_refresh:
                return False
            options = _selection(connection, code)

        say("Building the tables with dbt.")
        dbt.build(options + ["--full-refresh"] * full_refresh)
    return True


def _selection(connection: DuckDBPyConnection, code: str) -> list[str]:
    if outstanding_failures(connection):
        return []  # A test that failed has to run again, whichever depth it belongs to.
    depth = read_settings(connection)["depth"]
    again = "_again" if depth == "core" and is_laid_out(connection, code) else ""
    return [f"--selector=refresh_{depth}{again}"]
