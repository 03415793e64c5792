"""The child of `DbtProcess`: parse at once, and build when the parent has finished loading."""

import gc
import os
import sys
from contextlib import closing
from multiprocessing.connection import Connection
from pathlib import Path
from threading import Event
from typing import Any

import duckdb
from platformdirs import user_cache_path

from warehouse.build.hashes import digest
from warehouse.build.progress import Progress
from warehouse.build.scope import Scope
from warehouse.build.workers import end_with_parent, start_workers, workers
from warehouse.errors import WarehouseError
from warehouse.storage.location import ENVIRONMENT_VARIABLE, PROJECT_FOLDER, Location
from warehouse.storage.working_copy import open_working_copy

# A build leaves out our dbt unit tests. They check our code on made-up rows, which says nothing
# about a user's files.
_OUR_UNIT_TESTS = "package:rollcall,test_type:unit"


def main(parent: Connection, location: Location, project: Path, verbose: bool) -> None:
    is_loaded = Event()
    end_with_parent(parent, is_loaded.set)
    try:
        _build(location, project, verbose, is_loaded)
    except (WarehouseError, OSError, duckdb.Error) as error:
        sys.exit(str(error))
    finally:
        # If the workers were left running, multiprocessing would wait for them for ever at exit.
        workers().shutdown(kill_workers=True)
    sys.stdout.flush()
    # Skip Python's clean-up. Everything is published, and freeing dbt's objects would only take
    # time.
    os._exit(0)


def _build(location: Location, project: Path, verbose: bool, is_loaded: Event) -> None:
    os.environ[ENVIRONMENT_VARIABLE] = str(location.published)
    folder = _cache(location) if project == PROJECT_FOLDER else project
    options = [
        *("--project-dir", str(project), "--profiles-dir", str(project)),
        *("--target-path", str(folder / "target"), "--log-path", str(location.folder / "logs")),
        *("--log-level", "info" if verbose else "none", "--log-level-file", "none"),
        *("--no-write-json", "--no-version-check"),
    ]

    # Importing dbt and parsing make millions of objects that all stay in use, so garbage collection
    # would only cost time.
    gc.disable()
    from dbt.cli.main import dbtRunner

    from warehouse.dbt_plugin import Plugin, finish_postponed

    manifest = _result(dbtRunner().invoke(["parse", *options]))
    gc.freeze()
    gc.enable()
    start_workers()

    is_loaded.wait()
    with open_working_copy(location) as connection:
        Plugin.needless = Scope.read(connection).needless(manifest.nodes)
    Plugin.is_wrapped = True
    excluded = (".".join(manifest.nodes[id].fqn) for id in sorted(Plugin.needless))
    command = ["build", "--exclude", _OUR_UNIT_TESTS, *excluded, *options]
    with closing(Progress()) as progress:
        outcome = dbtRunner(manifest, [] if verbose else [progress.notice]).invoke(command)
    _result(outcome)
    finish_postponed()


def _cache(location: Location) -> Path:
    """Where dbt keeps its parse of our project, which may itself be in site-packages.

    Parsing is a third of a small build, so all of a user's warehouses share the folder.
    """
    try:
        return user_cache_path("rollcall", version=digest(PROJECT_FOLDER)[:12], ensure_exists=True)
    except OSError:
        return location.folder


def _result(outcome: Any) -> Any:
    if outcome.exception:
        sys.exit(str(outcome.exception))
    if not outcome.success:
        failed = [result for result in outcome.result if result.status in ("error", "fail")]
        sys.exit("\n".join(f"{result.node.name}: {result.message}" for result in failed))
    return outcome.result
