"""One dbt command over the working copy, from before its first node to publishing.

Only a `dbt build` or `dbt run` of the whole project publishes. It runs every model, so no table
is left from an earlier state of the files, and it publishes only if every model succeeded, every
seed holds its file, and no test stands failed.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from loaders.sql import insert_rows, transaction
from warehouse.build import leftovers
from warehouse.build.hashes import code_hash, state_hash
from warehouse.build.history import now, record_build
from warehouse.build.nodes import Node, Nodes
from warehouse.build.scope import Scope
from warehouse.errors import WarehouseError
from warehouse.storage.database import newest_build
from warehouse.storage.location import Location
from warehouse.storage.publish import publish

_NAMES_SHOWN = 5


@dataclass(frozen=True)
class Command:
    """How dbt was called."""

    id: str
    name: str
    """Such as build, run or test."""
    is_selective: bool
    is_trial: bool
    """Whether --empty or --sample keeps the models to a few rows or none."""
    is_plain: bool
    """Whether it runs our project as it was shipped, with no --vars."""


class Run:
    def __init__(self, location: Location, command: Command, nodes: Nodes) -> None:
        self._location, self._command, self._nodes = location, command, nodes
        self._started_at = now()
        self._may_publish = (
            command.name in ("build", "run") and not command.is_selective and not command.is_trial
        )
        self._file_hashes = {id: node.file_hash() for id, node in nodes.items() if node.file}
        # A later build can skip dbt only if this one depends on nothing but our code, the files and
        # the settings. A user's own models or --vars could depend on anything.
        is_self_contained = command.is_plain and all(node.is_ours for node in nodes.values())
        self._code = code_hash() if is_self_contained else None

    def start(self, connection: DuckDBPyConnection, selected: list[str]) -> None:
        is_empty = not connection.execute("from meta.sources limit 1").fetchall()
        if is_empty and not newest_build(connection):
            raise WarehouseError(
                f"Nothing is loaded into {self._location.published}. Run `rollcall load PATH` "
                "first, or name your warehouse in ROLLCALL_WAREHOUSE."
            )
        if self._command.name == "run" and self._may_publish:
            self._need_seeds(connection)
        leftovers.protect(connection, self._nodes, self._may_publish)
        leftovers.claim(connection, (self._nodes[id] for id in selected if id in self._nodes))
        scope = Scope.read(connection)
        reasons = [
            (id, scope.why_left_out(n.materialized, n.meta)) for id, n in self._nodes.items()
        ]
        connection.execute("create or replace table scratch.left_out (id varchar, reason varchar)")
        insert_rows(connection, "scratch.left_out", ["id", "reason"], reasons)

    def finish(self, connection: DuckDBPyConnection, statuses: Mapping[str, str]) -> Iterator[str]:
        """Publish if the run may, and yield what to tell the user."""
        failures = self._record(connection, statuses)
        if self._command.name == "test":
            return
        unbuilt = [
            node
            for id, node in self._nodes.items()
            if node.kind == "model" and node.relation and statuses.get(id) != "success"
        ]
        if not self._may_publish:
            yield "Not published: a selective run never publishes. Run `dbt build`."
        elif failures:
            yield (
                f"Not published: these tests failed when they last ran: {', '.join(failures)}. "
                "Mend the cause and build again."
            )
        elif unbuilt or {"error", "fail"} & set(statuses.values()):
            cause = f"these were not built: {_names(unbuilt)}" if unbuilt else "a step failed"
            yield f"Not published: {cause}. The published file is unchanged."
        else:
            if dropped := leftovers.drop_leftovers(connection, self._nodes):
                yield f"Dropped, as no model makes them any longer: {', '.join(dropped)}."
            state = self._code and state_hash(connection, self._code)
            command = self._command
            record_build(connection, command.id, command.name, self._started_at, state)
            publish(connection, self._location)
            yield f"Published {self._location.published}"

    def _need_seeds(self, connection: DuckDBPyConnection) -> None:
        stored = connection.execute("select (schema_name, name), file_hash from meta.relations")
        loaded = dict(stored.fetchall())
        seeds = [self._nodes[id] for id in self._file_hashes]
        if stale := [s for s in seeds if loaded.get(s.relation) != self._file_hashes[s.id]]:
            raise WarehouseError(
                f"`dbt run` loads no seed, and these are new or have changed: {_names(stale)}. "
                "Run `dbt build`, or `dbt seed` first."
            )

    def _record(self, connection: DuckDBPyConnection, statuses: Mapping[str, str]) -> list[str]:
        """Note the seeds that were loaded, and return the tests that stand failed."""
        tests = {id for id, node in self._nodes.items() if node.kind == "test"}
        failures = {id for (id,) in connection.execute("from meta.test_failures").fetchall()}
        failures |= {id for id, status in statuses.items() if status in ("fail", "error")}
        with transaction(connection):
            # A run with --empty or --sample sees few rows or none, so its successes are not
            # recorded.
            for id, status in statuses.items() if not self._command.is_trial else ():
                if status in ("pass", "warn"):
                    failures.discard(id)
                elif status == "success" and id in self._file_hashes:
                    connection.execute(
                        "update meta.relations set file_hash = ? where [schema_name, name] = ?",
                        [self._file_hashes[id], self._nodes[id].relation],
                    )
            standing = sorted(failures & tests)
            connection.execute("delete from meta.test_failures")
            insert_rows(connection, "meta.test_failures", ["test"], [(id,) for id in standing])
        return standing


def _names(nodes: list[Node]) -> str:
    names = sorted(node.name for node in nodes)
    return ", ".join(names[:_NAMES_SHOWN]) + ", ..." * (len(names) > _NAMES_SHOWN)
