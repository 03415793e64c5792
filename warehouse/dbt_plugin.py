"""All that the dbt project sees of this package: the working copy, the UDFs and publishing."""

import atexit
import gc
import json
import os
import sys
import sysconfig
from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from threading import Lock
from typing import Any, ClassVar

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.adapters.factory import get_adapter_by_type
from dbt_common.events.base_types import EventLevel
from dbt_common.events.functions import fire_event
from dbt_common.events.types import Note
from dbt_common.exceptions import DbtRuntimeError
from duckdb import DuckDBPyConnection
from duckdb.sqltypes import VARCHAR
from filelock import BaseFileLock
from threadpoolctl import threadpool_limits

from warehouse.build.hashes import shared_code_hash
from warehouse.build.nodes import PROJECT, Node
from warehouse.build.projects import check_package
from warehouse.build.python_models import map_chambers, store_rows
from warehouse.build.run import Command, Run
from warehouse.build.workers import ONE_BLAS_THREAD, workers
from warehouse.errors import WarehouseError
from warehouse.functions import register_functions
from warehouse.storage.database import CATALOG
from warehouse.storage.location import PROJECT_FOLDER, Location
from warehouse.storage.working_copy import attach_working_copy, lock, review_working_copy

__all__ = ["Plugin", "map_chambers", "store_rows", "workers"]

Step = Callable[[DuckDBPyConnection, dict[str, Any]], Iterable[str]]


class Plugin(BasePlugin):
    is_wrapped: ClassVar[bool] = False
    """Set by `rollcall build`, which holds the lock, and selects all but the `needless` nodes."""
    needless: ClassVar[Collection[str]] = ()
    postponed: ClassVar[Callable[[], None] | None] = None
    """Publishes a run whose project has `on-run-end` hooks of its own, which follow ours."""

    def initialize(self, plugin_config: dict[str, Any]) -> None:
        self._default_file = Path(plugin_config["warehouse_file"]).expanduser()
        self._opening = Lock()
        self._lock: BaseFileLock | None = None
        # Switch threads more often. By default, a thread whose query has finished waits 5 ms for
        # the interpreter lock while another thread renders Jinja.
        sys.setswitchinterval(5e-4)
        gc.freeze()  # The parsed project stays to the end, so collections need not walk it.

    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        self._connection = conn
        self._open()
        conn.execute("attach ':memory:' as scratch")
        # Some models compute in this process, and must use one BLAS thread like the workers. The
        # call limits numpy, which is already loaded, and the variables limit scipy, which is not.
        threadpool_limits(1)
        os.environ.update(ONE_BLAS_THREAD)
        register_functions(conn, catalog="memory")
        conn.execute(f"create macro memory.shared_code_hash() as '{shared_code_hash()}'")
        for name, step in (("start_build", self._start), ("finish_build", self._finish)):
            conn.create_function(name, self._hook(step), [VARCHAR], VARCHAR, side_effects=True)

    def configure_cursor(self, cursor: DuckDBPyConnection) -> None:
        with self._opening:
            if not self._is_open:  # One process may run dbt again after it has published.
                self._open()
        cursor.execute(f"set search_path = '{CATALOG}.main,memory.main'")

    def _open(self) -> None:
        config = get_adapter_by_type("duckdb").config
        self._project = project = Path(config.project_root).resolve()
        self._location = Location.find(default=project / self._default_file)
        try:
            if self._location.published.is_relative_to(
                Path(sysconfig.get_path("purelib")).resolve()
            ):
                raise WarehouseError(
                    f"{project} is part of the installed package. Make a project of your own with "
                    "`rollcall init DIR`, and run dbt there."
                )
            check_package(project, Path(config.load_dependencies()[PROJECT].project_root).resolve())
            if not self.is_wrapped:
                self._lock = lock(self._location)
                review_working_copy(
                    self._location, lambda line: fire_event(Note(msg=line), EventLevel.INFO)
                )
            with self._connection.cursor() as cursor:
                attach_working_copy(cursor, self._location)
        except (WarehouseError, OSError) as error:
            # Release the lock, or dbt's next attempt would take this one for another build.
            if self._lock:
                self._lock.release()
            raise DbtRuntimeError(str(error)) from error
        self._is_open = True

    def _hook(self, step: Step) -> Callable[[str], str]:
        """Let a macro call a step, with JSON both ways."""
        return lambda argument: json.dumps(self._take(step, json.loads(argument)))

    def _take(self, step: Step, argument: dict[str, Any]) -> dict[str, Any]:
        reply: dict[str, Any] = {"messages": []}
        with self._connection.cursor() as cursor:
            self.configure_cursor(cursor)
            try:
                reply["messages"].extend(step(cursor, argument))
            except (WarehouseError, OSError, duckdb.Error) as error:
                reply["error"] = f"Not published: {error}"
            attached = f"from duckdb_databases() where database_name = '{CATALOG}'"
            self._is_open = bool(cursor.execute(attached).fetchall())
        if self._lock and not self._is_open:
            self._lock.release()
        return reply

    def _start(self, cursor: DuckDBPyConnection, given: dict[str, Any]) -> Iterable[str]:
        command = Command(
            given["id"],
            given["name"],
            is_selective=given["is_selective"] and not self.is_wrapped,
            is_trial=given["is_trial"],
            is_plain=self._project == PROJECT_FOLDER and not given["has_vars"],
        )
        Plugin.postponed = None
        nodes = {n["id"]: Node(**n) for n in given["nodes"] if n["id"] not in self.needless}
        self._run = Run(self._location, command, nodes)
        self._run.start(cursor, given["selected"])
        return ()

    def _finish(self, cursor: DuckDBPyConnection, given: dict[str, Any]) -> Iterable[str]:
        if given["is_last_hook"]:
            return self._run.finish(cursor, given["statuses"])

        def finish_later() -> None:
            reply = self._take(self._finish, given | {"is_last_hook": True})
            print(*reply["messages"], reply.get("error", ""), sep="\n", end="", flush=True)

        Plugin.postponed = finish_later
        # dbt offers nothing that runs after a project's own hooks, so wait for it to end.
        atexit.register(finish_postponed)
        return ()


def finish_postponed() -> None:
    finish, Plugin.postponed = Plugin.postponed, None
    if finish:
        finish()
