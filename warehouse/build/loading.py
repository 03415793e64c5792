"""Finding, fetching and loading files, and telling the user about it."""

import csv
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

import loaders
from warehouse.errors import WarehouseError
from warehouse.storage.location import PROJECT_FOLDER, Location
from warehouse.storage.settings import store_settings

Say = Callable[[str], None]
UNRECOGNISED_SHOWN = 20


@dataclass(frozen=True)
class Inputs:
    paths: Sequence[Path] = ()
    download: bool = False
    congresses: Collection[int] | None = None
    base_url: str | None = None
    allow_fewer: bool = False
    legislature: str | None = None
    codes: str | None = None
    columns: str | None = None


def plan(
    connection: DuckDBPyConnection, location: Location, inputs: Inputs, say: Say
) -> loaders.LoadPlan:
    paths, downloads = list(inputs.paths), None
    is_empty = not connection.execute("from meta.sources limit 1").fetchall()
    name = loaders.legislature_for(connection, inputs.legislature)
    if name and (inputs.download or (is_empty and not paths)):
        raise WarehouseError(f"The votes of {name} cannot be downloaded. Give a PATH to its files.")
    if (inputs.codes, inputs.columns) != (None, None) and not paths:
        raise WarehouseError("--codes and --columns say how to read a table: give them a PATH.")
    # An empty warehouse normally downloads everything. If the user emptied it with `unload`, that
    # would undo what they did.
    was_used = connection.execute("from meta.changes limit 1").fetchall()
    if is_empty and not paths and not inputs.download and was_used:
        ways = "a PATH" if loaders.read_legislature(connection) else "a PATH, or --download"
        raise WarehouseError(f"Everything was unloaded, so there is nothing to build. Give {ways}.")
    if inputs.download or (is_empty and not paths):
        from loaders.sources.voteview.download import DEFAULT_BASE_URL, download

        base_url = inputs.base_url or DEFAULT_BASE_URL
        downloads = download(location.downloads, inputs.congresses, base_url)
        paths += downloads.paths
        for note in downloads.notes:
            say(note)
    elif inputs.congresses and not paths:
        raise WarehouseError("--congresses chooses what to load: give it a PATH or --download.")
    plan = loaders.plan_load(
        connection,
        paths,
        inputs.congresses,
        inputs.allow_fewer,
        inputs.legislature,
        inputs.codes,
        inputs.columns,
    )
    plan.downloads = downloads or plan.downloads
    for path in plan.unrecognised[:UNRECOGNISED_SHOWN]:
        say(f"Not recognised, so passed over: {path}")
    if len(plan.unrecognised) > UNRECOGNISED_SHOWN:
        say(f"... and {len(plan.unrecognised) - UNRECOGNISED_SHOWN} more.")
    for note in plan.notes:
        say(note)
    return plan


def load(connection: DuckDBPyConnection, plan: loaders.LoadPlan, say: Say) -> None:
    if plan.is_empty:
        say("No new or changed file to load.")
        return
    if count := len(plan.sources):
        say(f"Loading {count} file{'s' * (count > 1)}.")
    if count := len(plan.rereads):
        say(f"Reading {count} loaded file{'s' * (count > 1)} again, for what this release adds.")
    report = loaders.load(connection, plan, _presidencies())
    # Another legislature can have its own default for the setting `abstentions`.
    if plan.legislature:
        store_settings(connection, {})
    if plan.sources:
        counts = ", ".join(f"{count:,} {table}" for table, count in report.row_counts.items())
        say(f"Loaded rows: {counts or 'none'}.")
    for note in report.notes:
        say(note)


def unload(
    connection: DuckDBPyConnection, congresses: Collection[int], chamber: str | None, say: Say
) -> None:
    for change in loaders.unload(connection, congresses, chamber, _presidencies()):
        say(f"{change.chamber} {change.congress}: {change.description}")


def _presidencies() -> list[loaders.Presidency]:
    """Read the dbt project's seed, which is not in the warehouse until the first build."""
    [seed] = (PROJECT_FOLDER / "seeds").rglob("presidencies.csv")
    with seed.open(encoding="utf-8", newline="") as file:
        return [
            loaders.Presidency(
                int(row["icpsr"]),
                row["name"],
                int(row["party_code"]),
                int(row["start_date"][:4]),
                int(row["end_date"][:4]),
            )
            for row in csv.DictReader(file)
        ]
