"""One dbt command over the working copy, from before its first node to publishing."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from dbt.flags import get_flags
from dbt_common.invocation import get_invocation_id
from duckdb import DuckDBPyConnection

from warehouse.build import ledger, leftovers
from warehouse.build.fingerprints import code_hash, state_hash
from warehouse.build.graph import PROJECT, Graph
from warehouse.build.history import now, record_build
from warehouse.errors import WarehouseError
from warehouse.storage.database import newest_build
from warehouse.storage.location import PROJECT_FOLDER, Location
from warehouse.storage.publish import publish

_SELECTING = ("SELECT", "EXCLUDE", "SELECTOR", "RESOURCE_TYPES", "EXCLUDE_RESOURCE_TYPES")
_NAMES_SHOWN = 5


class Run:
    def __init__(self, adapter: Any, location: Location, graph: Graph, is_planned: bool) -> None:
        """`is_planned` says that `rollcall build` chose the nodes, and left out none in need."""
        flags, manifest = get_flags(), adapter.get_macro_resolver()
        self.graph, self._location, self._command = graph, location, flags.WHICH
        self._started_at = now()
        # `dbt run` passes over seeds, yet our models are not up to date without ours.
        self._loads_seeds = is_planned or flags.WHICH == "run"
        self.seeds: list[str] = []
        """Those of ours that the first hook is to load, in one statement."""
        self._is_trial = any(getattr(flags, name, None) for name in ("EMPTY", "SAMPLE"))
        is_selective = not is_planned and any(getattr(flags, name, None) for name in _SELECTING)
        self._may_publish = (
            flags.WHICH in ("build", "run") and not is_selective and not self._is_trial
        )
        # Only then can a later build tell, without dbt, that it has nothing to do.
        is_self_contained = (
            Path(adapter.config.project_root).resolve() == PROJECT_FOLDER
            and all(node.is_ours for node in graph.values())
            and not (adapter.config.cli_vars or manifest.env_vars)
        )
        self._code = code_hash() if is_self_contained else None
        for hook in manifest.nodes.values():
            if (
                hook.package_name == PROJECT
                and "on-run-end" in hook.tags
                and "finish_build" in hook.raw_code
            ):
                # dbt runs the root project's hooks last, by index, and their work counts too.
                hook.package_name, hook.index = adapter.config.project_name, len(manifest.nodes)

    def start(self, connection: DuckDBPyConnection, selected: list[str]) -> None:
        is_empty = not connection.execute("from meta.sources limit 1").fetchall()
        if is_empty and not newest_build(connection):
            raise WarehouseError(
                f"Nothing is loaded into {self._location.published}. Run `rollcall load PATH` "
                "first, or name your warehouse in ROLLCALL_WAREHOUSE."
            )
        if self._loads_seeds:
            stale = ledger.nodes_to_run(connection, self.graph)
            self.seeds = sorted(id for id in stale if self.graph[id].is_our_seed)
        selected = selected + self.seeds
        leftovers.protect(connection, self.graph, self._may_publish)
        leftovers.claim(connection, self.graph, selected)
        ledger.forget(connection, selected)

    def finish(self, connection: DuckDBPyConnection, statuses: Mapping[str, str]) -> Iterator[str]:
        """Publish if the run may, and yield what to tell the user."""
        statuses = {**statuses, **dict.fromkeys(self.seeds, "success")}
        if self._is_trial:  # On a few rows or none, a success proves nothing.
            statuses = {
                id: status for id, status in statuses.items() if status in ("fail", "error")
            }
        stale = ledger.record(connection, self.graph, statuses)
        if self._command == "test":
            return
        if not self._may_publish:
            yield "Not published: a selective run never publishes. Run `dbt build`."
        elif failures := sorted(ledger.failed_tests(connection)):
            yield (
                f"Not published: these tests failed when they last ran: {', '.join(failures)}. "
                "Mend the cause and build again."
            )
        elif stale or "error" in statuses.values():
            names = ", ".join(stale[:_NAMES_SHOWN]) + ", ..." * (len(stale) > _NAMES_SHOWN)
            cause = f"these models are not up to date: {names}" if stale else "a step failed"
            if self._command == "run" and "error" not in statuses.values():
                cause += ". `dbt run` passes over your seeds and snapshots, so run `dbt build`"
            yield f"Not published: {cause}. The published file is unchanged."
        else:
            if dropped := leftovers.drop_leftovers(connection, self.graph):
                yield f"Dropped, as no model makes them any longer: {', '.join(dropped)}."
            state = self._code and state_hash(connection, self._code)
            record_build(connection, get_invocation_id(), self._command, self._started_at, state)
            publish(connection, self._location)
            yield f"Published {self._location.published}"
