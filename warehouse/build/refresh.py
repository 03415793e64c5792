"""Loading files into a warehouse and building it."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from duckdb import DuckDBPyConnection

from loaders import LoadPlan
from warehouse.build import leftovers, loading
from warehouse.build.hashes import code_hash, state_hash
from warehouse.build.history import published_state
from warehouse.build.launcher import DbtProcess
from warehouse.build.loading import Inputs, Say
from warehouse.storage.location import PROJECT_FOLDER, Location
from warehouse.storage.objects import guard_published, lost_objects
from warehouse.storage.settings import read_settings, store_settings
from warehouse.storage.working_copy import lock, open_working_copy, review_working_copy


@contextmanager
def editing(location: Location, say: Say) -> Iterator[DuckDBPyConnection]:
    """Open the working copy for a change that the next build will publish."""
    with lock(location):
        review_working_copy(location, say)
        with open_working_copy(location) as connection:
            yield connection


def build(
    location: Location,
    inputs: Inputs,
    settings: Mapping[str, str],
    say: Say,
    *,
    project: Path = PROJECT_FOLDER,
    drop: Collection[str] = (),
    full_refresh: bool = False,
    verbose: bool = False,
) -> bool:
    """Load, build and publish. Returns False if the published file was already up to date."""
    with lock(location), closing(DbtProcess(location, project, verbose)) as dbt:
        if not location.is_published:
            dbt.start()
        review_working_copy(location, say)
        plan, is_up_to_date = _plan(location, inputs, settings, project, say)
        if is_up_to_date and not drop and not full_refresh:
            say("No new or changed file to load.")
            return False

        dbt.start()
        with open_working_copy(location) as connection:
            loading.load(connection, plan, say)
            store_settings(connection, settings)
            if drop:
                say(f"Dropped as asked: {', '.join(leftovers.drop_named(connection, drop))}.")
            if full_refresh:
                connection.execute("delete from meta.input_hashes")

        say("Building the tables with dbt.")
        dbt.build()
    return True


def _plan(
    location: Location, inputs: Inputs, settings: Mapping[str, str], project: Path, say: Say
) -> tuple[LoadPlan, bool]:
    """Return what there is to load, and whether the published file is up to date."""
    code = code_hash()
    with guard_published(location) as published, ExitStack() as stack:
        state = (published_state(published) if published else None) or ""
        if published and state.startswith(code) and not location.working_copy.exists():
            # This code built the published file, so it needs no upgrade and can be read as it is.
            newest = published
        else:
            newest = stack.enter_context(open_working_copy(location))
        plan = loading.plan(newest, location, inputs, say)
        return plan, (
            published is not None
            and project == PROJECT_FOLDER
            and plan.is_empty
            and settings.items() <= read_settings(newest).items()
            and state == state_hash(newest, code)
            and not lost_objects(published)
        )
