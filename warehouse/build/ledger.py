"""What has been built, and from what.

A node is up to date when it last succeeded with the fingerprint that it has now. A build runs the
nodes that are not, and publishes once every model is up to date and no test stands failed.
"""

from collections.abc import Collection, Iterable, Mapping

from duckdb import DuckDBPyConnection

from loaders.sql import insert_rows, transaction
from warehouse.build.graph import Graph
from warehouse.storage.objects import OBJECTS


def nodes_to_run(connection: DuckDBPyConnection, graph: Graph) -> set[str]:
    """Choose what is out of date, and all that is not ours, since that may read anything."""
    stored, failures = _fingerprints(connection, graph), failed_tests(connection)
    foreign: set[str] = set()
    for id, node in graph.items():
        if not node.is_ours or foreign.intersection(node.parents):
            foreign.add(id)
    return {
        id
        for id, node in graph.items()
        if id in failures
        or (
            (id in foreign or stored.get(id) != node.fingerprint)
            and not (node.is_test and node.is_left_out)
            and not (node.kind == "unit_test" and node.is_ours)
        )
    }


def forget(connection: DuckDBPyConnection, ids: Collection[str]) -> None:
    """Mark nodes as out of date before they run, so that a crash leaves none looking sound."""
    connection.execute("delete from meta.fingerprints where list_contains(?, node)", [list(ids)])


def forget_everything(connection: DuckDBPyConnection) -> None:
    connection.execute("delete from meta.fingerprints; delete from meta.input_hashes")


def record(connection: DuckDBPyConnection, graph: Graph, statuses: Mapping[str, str]) -> list[str]:
    """Note how nodes ended, and return the names of the models that are still out of date.

    A success counts only on parents that are up to date.
    """
    stored = _fingerprints(connection, graph)
    sound: set[str] = set()
    for id, node in graph.items():
        if sound.issuperset(node.parents):
            if statuses.get(id) in ("success", "pass", "warn") or node.materialized == "ephemeral":
                stored[id] = node.fingerprint
            if stored.get(id) == node.fingerprint:
                sound.add(id)
    failed = {id for id, status in statuses.items() if status in ("fail", "error")}
    failures = {
        id for id in failed_tests(connection) - sound | failed if id in graph and graph[id].is_test
    }
    with transaction(connection):
        _replace_rows(connection, "meta.fingerprints", "node, fingerprint", stored.items())
        _replace_rows(connection, "meta.test_failures", "test", ([id] for id in failures))
    return [node.name for id, node in graph.items() if node.kind == "model" and id not in sound]


def failed_tests(connection: DuckDBPyConnection) -> set[str]:
    return {test for (test,) in connection.execute("from meta.test_failures").fetchall()}


def _fingerprints(connection: DuckDBPyConnection, graph: Graph) -> dict[str, str]:
    """Return the stored ones, bar those of nodes that are gone or whose table is."""
    present = {None, *connection.execute(f"select schema_name, name from ({OBJECTS})").fetchall()}
    return {
        id: fingerprint
        for id, fingerprint in connection.execute("from meta.fingerprints").fetchall()
        if id in graph and graph[id].relation in present
    }


def _replace_rows(
    connection: DuckDBPyConnection, table: str, columns: str, rows: Iterable[Iterable[str]]
) -> None:
    connection.execute(f"delete from {table}")
    insert_rows(connection, table, [columns], sorted(map(tuple, rows)))
