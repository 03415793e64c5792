"""What a warehouse's depth and legislature leave out, and the work that this makes needless."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Self

from duckdb import DuckDBPyConnection

from warehouse.build.nodes import OUR_MATERIALIZATIONS, PROJECT
from warehouse.storage.settings import DEPTHS, read_settings


@dataclass(frozen=True)
class Scope:
    depth: str
    is_congress: bool

    @classmethod
    def read(cls, connection: DuckDBPyConnection) -> Self:
        other = connection.execute("from raw.legislature").fetchall()
        return cls(read_settings(connection)["depth"], not other)

    def why_left_out(self, materialized: str, meta: Mapping[str, Any]) -> str | None:
        """Say why a model with this configuration stays empty, if it does."""
        if materialized not in OUR_MATERIALIZATIONS or materialized == "sql_macro":
            return None
        if meta.get("congress_only") and not self.is_congress:
            return str(meta["congress_only"])
        needed = meta.get("depth", DEPTHS[0])
        if needed not in DEPTHS[: DEPTHS.index(self.depth) + 1]:
            return f"Left out at depth {self.depth}. Build with --depth {needed}."
        return None

    def needless(self, nodes: Mapping[str, Any]) -> set[str]:
        """Return the ids of those of dbt's nodes that a build can do without.

        They are our tests of empty tables, and our empty models that nothing needs. A model is
        needed if it is published, has a test for `dbt test` to run, or is read by a node that is
        needed. An empty mart or Python model reads nothing, because its YAML gives its columns.
        """
        ours = {id: node for id, node in nodes.items() if node.package_name == PROJECT}
        empty = {
            id: node
            for id, node in ours.items()
            if self.why_left_out(node.config.materialized, node.config.meta)
        }
        marts = {id for id, node in empty.items() if node.fqn[1] == "marts"}
        declared = marts | {id for id, node in empty.items() if node.language == "python"}

        needed = set(nodes) - set(empty) | marts
        unvisited = list(needed)
        while unvisited:
            id = unvisited.pop()
            if id in nodes and id not in declared:
                unvisited += set(nodes[id].depends_on_nodes) - needed
                needed.update(nodes[id].depends_on_nodes)
        idle_tests = {
            id
            for id, node in ours.items()
            if node.resource_type == "test" and set(node.depends_on_nodes) <= set(empty)
        }
        return set(empty) - needed | idle_tests
