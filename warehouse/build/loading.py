"""Finding, fetching and loading files, and telling the user about it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from duckdb import DuckDBPyConnection

import loaders
from warehouse.errors import WarehouseError
from warehouse.storage.location import Location

Say = Callable[[str], None]
UNRECOGNISED_SHOWN = 20


@dataclass(frozen=True)
class Inputs:
    paths: Sequence[Path] = ()
    download: bool = False
    congresses: Collection[int] | None = None
    base_url: str | None = None
    allow_fewer: bool = False


def plan(
    connection: DuckDBPyConnection, location: Location, inputs: Inputs, say: Say
) -> loaders.LoadPlan:
    paths = list(inputs.paths)
    is_empty = not connection.execute("from meta.sources limit 1").fetchall()
    if inputs.download or (is_empty and not paths):
        from loaders.voteview.download import DEFAULT_BASE_URL, download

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


def load(connection: DuckDBPyConnection, plan: loaders.LoadPlan, say: Say) -> None:
    if plan.is_empty:
        say("No new or changed file to load.")
        return
    say(f"Loading {len(plan.sources)} file{'s' * (len(plan.sources) > 1)}.")
    report = loaders.load(connection, plan)
    counts = ", ".join(f"{count:,} {table}" for table, count in report.row_counts.items())
    for line in (f"Loaded rows: {counts or 'none'}.", *report.notes):
        say(line)
