"""Loading files into a warehouse and building it."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import AbstractContextManager, closing, contextmanager, nullcontext
from pathlib import Path

from duckdb import DuckDBPyConnection

from warehouse.build import ledger, leftovers, loading
from warehouse.build.fingerprints import code_hash, state_hash
from warehouse.build.history import published_state
from warehouse.build.launcher import DbtProcess
from warehouse.build.loading import Inputs, Say
from warehouse.storage.database import FORMAT_VERSION, format_version
from warehouse.storage.location import PROJECT_FOLDER, Location
from warehouse.storage.objects import OBJECTS, guard_published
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
        review_working_copy(location, say)
        with guard_published(location) as published, _newest(location, published) as newest:
            plan = loading.plan(newest, location, inputs, say)
            is_same = plan.is_empty and settings.items() <= read_settings(newest).items()
            if is_same and not (drop or full_refresh) and _is_published(newest, published, project):
                say("No new or changed file to load.")
                return False

        dbt.start()
        with open_working_copy(location) as connection:
            loading.load(connection, plan, say)
            store_settings(connection, settings)
            if drop:
                say(f"Dropped as asked: {', '.join(leftovers.drop_named(connection, drop))}.")
            if full_refresh:
                ledger.forget_everything(connection)

        say("Building the tables with dbt.")
        dbt.build()
    return True


def _newest(
    location: Location, published: DuckDBPyConnection | None
) -> AbstractContextManager[DuckDBPyConnection]:
    """Open what is loaded, for reading. That needs no working copy if it is all published."""
    if (
        published
        and not location.working_copy.exists()
        and format_version(published, location.published) == FORMAT_VERSION
    ):
        return nullcontext(published)
    return open_working_copy(location)


def _is_published(
    newest: DuckDBPyConnection, published: DuckDBPyConnection | None, project: Path
) -> bool:
    """Whether the published file, with none of its tables dropped, is what a build would give."""
    return (
        published is not None
        and published_state(published) == state_hash(newest, code_hash(project))
        and not published.execute(f"from meta.published_objects except ({OBJECTS})").fetchall()
    )
