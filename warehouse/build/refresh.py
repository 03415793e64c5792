"""Loading files into a warehouse and building it."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

import loaders
from warehouse.build.fingerprints import project_hash, state_hash
from warehouse.build.launcher import DbtRunner
from warehouse.build.outcome import is_laid_out, outstanding_failures
from warehouse.errors import WarehouseError
from warehouse.storage.location import PROJECT_FOLDER, Location
from warehouse.storage.publish import guard_published
from warehouse.storage.settings import read_settings, store_settings
from warehouse.storage.working_copy import lock, open_working_copy

Say = Callable[[str], None]
UNRECOGNISED_SHOWN = 20


@dataclass(frozen=True)
class Inputs:
    paths: Sequence[Path] = ()
    download: bool = False
    congresses: Collection[int] | None = None
    base_url: str | None = None
    allow_fewer: bool = False


def load(location: Location, inputs: Inputs, say: Say) -> None:
    with lock(location), open_working_copy(location) as connection:
        _load(connection, _plan(connection, location, inputs, say), say)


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
            plan = _plan(connection, location, inputs, say)
            if not plan.is_empty:
                dbt.start()
            _load(connection, plan, say)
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


def _plan(
    connection: DuckDBPyConnection, location: Location, inputs: Inputs, say: Say
) -> loaders.LoadPlan:
    paths = list(inputs.paths)
    is_empty = not connection.execute("from meta.sources limit 1").fetchall()
    if inputs.download or (is_empty and not paths):
        from loaders.download import DEFAULT_BASE_URL, download

        paths += download(
            location.downloads, inputs.congresses, inputs.base_url or DEFAULT_BASE_URL
        )
    elif inputs.congresses and not paths:
        raise WarehouseError("--congresses chooses what to load: give it a PATH or --download.")
    plan = loaders.plan_load(connection, paths, inputs.congresses, inputs.allow_fewer)
    for path in plan.unrecognised[:UNRECOGNISED_SHOWN]:
        say(f"Not recognised, so passed over: {path}")
    if len(plan.unrecognised) > UNRECOGNISED_SHOWN:
        say(f"... and {len(plan.unrecognised) - UNRECOGNISED_SHOWN} more.")
    return plan


def _load(connection: DuckDBPyConnection, plan: loaders.LoadPlan, say: Say) -> None:
    if plan.is_empty:
        say("No new or changed file to load.")
        return
    say(f"Loading {len(plan.sources)} file{'s' * (len(plan.sources) > 1)}.")
    report = loaders.load(connection, plan)
    counts = ", ".join(f"{count:,} {table}" for table, count in report.row_counts.items())
    for line in (f"Loaded rows: {counts or 'none'}.", *report.notes):
        say(line)
