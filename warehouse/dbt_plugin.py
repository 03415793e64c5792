"""All that the dbt project sees of this package: the working copy, the UDFs and publishing."""

import json
import os
from pathlib import Path

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.flags import get_flags
from dbt_common.exceptions import DbtRuntimeError
from duckdb import DuckDBPyConnection
from duckdb.sqltypes import BOOLEAN, VARCHAR
from threadpoolctl import threadpool_limits

from udfs.sql import register_functions
from warehouse.build.fingerprints import project_hash, shared_code_hash
from warehouse.build.outcome import Run, finish_run, now, start_run
from warehouse.build.python_models import map_chambers, store_rows
from warehouse.build.workers import ONE_BLAS_THREAD
from warehouse.errors import WarehouseError
from warehouse.storage.database import CATALOG
from warehouse.storage.location import DEFAULT_FILE, Location
from warehouse.storage.settings import filled_depths
from warehouse.storage.working_copy import LOCK_IS_HELD, attach_working_copy, lock

__all__ = ["Plugin", "map_chambers", "store_rows"]


class Plugin(BasePlugin):
    def configure_connection(self, conn: DuckDBPyConnection) -> None:
        project = Path(get_flags().PROJECT_DIR).resolve()
        self._location = Location.find(default=project.parent / DEFAULT_FILE)
        self._connection = conn
        try:
            self._lock = None if LOCK_IS_HELD in os.environ else lock(self._location)
            attach_working_copy(conn, self._location)
        except (WarehouseError, OSError) as error:
            raise DbtRuntimeError(str(error)) from error
        conn.execute("attach ':memory:' as scratch")
        self._started_at, self._code = now(), project_hash(project)
        start_run(conn, self._code)
        # Some models compute in this process, where numpy is loaded and scipy is not yet.
        threadpool_limits(1)
        os.environ.update(ONE_BLAS_THREAD)

        depths = filled_depths(conn)
        shared_code = shared_code_hash(project)
        register_functions(conn, catalog="memory")
        conn.create_function("builds_depth", lambda depth: depth in depths, [VARCHAR], BOOLEAN)
        conn.create_function("shared_code_hash", lambda: shared_code, [], VARCHAR)
        conn.create_function("finish_build", self._finish, [VARCHAR], VARCHAR, side_effects=True)

    def configure_cursor(self, cursor: DuckDBPyConnection) -> None:
        cursor.execute(f"set search_path = '{CATALOG}.main,memory.main'")

    def _finish(self, report: str) -> str:
        with self._connection.cursor() as cursor:
            self.configure_cursor(cursor)
            run = Run(**json.loads(report))
            try:
                message = finish_run(cursor, self._location, run, self._started_at, self._code)
            except (WarehouseError, OSError, duckdb.Error) as error:
                return json.dumps({"error": f"Not published: {error}"})
        return json.dumps({"message": message})
