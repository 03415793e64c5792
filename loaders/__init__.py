"""Outside files into the `raw` schema: `plan_load` finds what changed and `load` reads it."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from pathlib import Path

from duckdb import DuckDBPyConnection

from loaders import catalog
from loaders.engine import loading, planning, record, schema, unloading
from loaders.engine.changes import Change, change_lines
from loaders.engine.family import LoadPlan
from loaders.engine.loading import LoadReport
from loaders.engine.parts import Part
from loaders.engine.schema import is_simulated, loaded_fingerprint
from loaders.errors import LoadError, refusal
from loaders.legislatures import TABLES, Legislature, legislature_for, read_legislature
from loaders.sources.voteview.members import Presidency

__all__ = [
    "Legislature",
    "LoadError",
    "LoadPlan",
    "LoadReport",
    "Part",
    "Presidency",
    "change_lines",
    "create_schema",
    "is_simulated",
    "legislature_for",
    "load",
    "loaded_fingerprint",
    "plan_load",
    "read_legislature",
    "rehash_votes",
    "unload",
]


def create_schema(connection: DuckDBPyConnection) -> None:
    """Create the loaders' tables, or add the tables and columns that an older warehouse lacks."""
    schema.create_tables(connection, catalog.REGISTRY.stored, TABLES)


def plan_load(
    connection: DuckDBPyConnection,
    paths: Sequence[Path],
    congresses: Collection[int] | None = None,
    allow_fewer: bool = False,
    legislature: str | None = None,
    codes: str | None = None,
    columns: str | None = None,
) -> LoadPlan:
    """Recognise and hash the files under `paths`. This writes nothing."""
    name = legislature_for(connection, legislature)
    for option, value in (("--codes", codes), ("--columns", columns)):
        if value is not None and not (name and paths):
            raise refusal(
                f"{option} is for a table of votes: give it a PATH and --legislature NAME."
            )
    family = catalog.other(name, bool(legislature), codes, columns) if name else catalog.congress()
    return planning.plan_load(connection, family, paths, congresses, allow_fewer)


def load(
    connection: DuckDBPyConnection, plan: LoadPlan, presidencies: Sequence[Presidency] = ()
) -> LoadReport:
    """Load the plan's files in one transaction, or raise LoadError and change nothing."""
    if not plan.legislature:
        plan = replace(plan, family=catalog.congress(presidencies))
    return loading.load(connection, plan)


def unload(
    connection: DuckDBPyConnection,
    congresses: Collection[int],
    chamber: str | None = None,
    presidencies: Sequence[Presidency] = (),
) -> list[Change]:
    """Remove every part of these terms, or of one chamber of them. Return what went."""
    return unloading.unload(connection, catalog.held(connection, presidencies), congresses, chamber)


def rehash_votes(connection: DuckDBPyConnection) -> None:
    """Recompute the digests of the votes, whose rows a client may have edited."""
    record.rehash(connection, [catalog.REGISTRY.by_table["votes"]])
