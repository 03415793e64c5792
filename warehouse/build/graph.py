"""dbt's manifest as a graph of nodes, each with a fingerprint of all that its result depends on."""

import os
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from duckdb import DuckDBPyConnection

from warehouse.build.fingerprints import digest, python_hash
from warehouse.storage.database import identifier
from warehouse.storage.settings import filled_depths

PROJECT = "rollcall"
OUR_MATERIALIZATIONS = ("rollcall_table", "rollcall_view", "per_chamber", "sql_macro")


@dataclass(frozen=True)
class Node:
    id: str
    kind: str
    """dbt's resource type, such as model, seed or test."""
    project: str
    materialized: str
    relation: tuple[str, str] | None
    """The schema and name of what it makes."""
    parents: tuple[str, ...]
    is_left_out: bool
    """Whether the model is left empty, or the test with nothing to test."""
    logic: str
    """Hash of the code that decides its rows."""
    code: str
    """Hash of all its code and of its ancestors', which decides its columns and comments."""
    fingerprint: str

    @property
    def name(self) -> str:
        return self.id.split(".")[2]

    @property
    def is_test(self) -> bool:
        return self.kind in ("test", "unit_test")

    @property
    def is_our_seed(self) -> bool:
        return self.kind == "seed" and self.project == PROJECT

    @property
    def is_ours(self) -> bool:
        """Whether its result follows from the code, the settings and the loaded files alone."""
        return self.project == PROJECT and (
            self.kind not in ("model", "snapshot") or self.materialized in OUR_MATERIALIZATIONS
        )


Graph = dict[str, Node]
"""By id, each after its parents."""


def read_graph(adapter: Any, connection: DuckDBPyConnection) -> Graph:
    """Describe the project that a dbt adapter has loaded, over the attached warehouse."""
    manifest = adapter.get_macro_resolver()
    nodes = {
        id: node
        for id, node in (manifest.nodes | manifest.unit_tests).items()
        if node.resource_type not in ("operation", "analysis")
    }
    parents = {id: tuple(getattr(node.depends_on, "nodes", ())) for id, node in nodes.items()}
    sources = {id: _source_hash(connection, source) for id, source in manifest.sources.items()}
    depths = filled_depths(connection)
    legislature = connection.execute("select name from raw.legislature").fetchall()
    # Our nodes call none of a user's macros, even where the names are the same.
    ours = _Jinja(
        (m for m in manifest.macros.values() if m.package_name == PROJECT), adapter.config
    )
    everyones = _Jinja(manifest.macros.values(), adapter.config)
    machinery = ours.hash(" ".join(f"materialization_{m}_duckdb" for m in OUR_MATERIALIZATIONS))

    graph: Graph = {}
    for id in filter(nodes.__contains__, TopologicalSorter(parents).static_order()):
        node, above = nodes[id], [graph[parent] for parent in parents[id] if parent in graph]
        is_shipped = node.package_name == PROJECT != adapter.config.project_name
        jinja = ours if is_shipped else everyones
        materialized = getattr(node.config, "materialized", "")
        if node.resource_type in ("test", "unit_test"):
            is_left_out = any(parent.is_left_out for parent in above)
        else:
            is_left_out = (
                materialized in OUR_MATERIALIZATIONS
                and materialized != "sql_macro"
                and (
                    node.config.meta.get("depth", "core") not in depths
                    or bool(legislature and node.config.meta.get("congress_only"))
                )
            )
        columns = getattr(node, "columns", {}).values()
        logic = digest(_source_code(node, jinja), [(c.name, c.data_type) for c in columns])
        comments = [node.description, *(column.description for column in columns)]
        code = digest(
            logic, comments, jinja.hash(repr(node.config)), machinery, [p.code for p in above]
        )
        inputs = [sources.get(parent) for parent in parents[id]], [p.fingerprint for p in above]
        has_relation = getattr(node, "is_refable", False) and materialized != "ephemeral"
        graph[id] = Node(
            id=id,
            kind=str(node.resource_type),
            project=node.package_name,
            materialized=materialized,
            relation=(node.schema, node.alias) if has_relation else None,
            parents=tuple(parent.id for parent in above),
            is_left_out=is_left_out,
            logic=logic,
            code=code,
            fingerprint=digest(code, legislature, depths if is_left_out else inputs),
        )
    return graph


def _source_code(node: Any, jinja: "_Jinja") -> object:
    if node.resource_type == "seed":
        return Path(node.root_path, node.original_file_path).read_bytes()
    if node.resource_type == "unit_test":
        return node.checksum
    if node.language == "python":
        return python_hash(node.raw_code)
    return jinja.hash(node.raw_code)


def _source_hash(connection: DuckDBPyConnection, source: Any) -> object:
    """Hash the rows of one of our sources. Models of other sources are not ours, and always run."""
    if source.package_name != PROJECT or source.schema not in ("raw", "meta"):
        return None
    # The same rows from a newer file are no change.
    rows = source.config.meta.get("fingerprint") or (
        "select columns(lambda name: name <> 'source_id') "
        f"from {identifier(source.schema, source.identifier)}"
    )
    return connection.execute(f"select sum(hash(hash(row))) from ({rows}) as row").fetchall()


class _Jinja:
    """Hashes Jinja with the macros, vars and environment variables that it names.

    dbt's own record of macro calls misses those under `if execute`, so this goes by the words.
    """

    def __init__(self, macros: Iterable[Any], config: Any) -> None:
        self._macros: dict[str, str] = defaultdict(str)
        for macro in sorted(macros, key=lambda macro: macro.unique_id):
            if macro.package_name not in ("dbt", "dbt_duckdb"):
                # A dispatched macro is called without its `default__` or `duckdb__`.
                self._macros[macro.name.rpartition("__")[2]] += macro.macro_sql
        projects = sorted(config.load_dependencies().items())
        self._macros["var"] = repr([config.cli_vars, *(p.vars.to_dict() for _, p in projects)])
        self._calls = {name: self._named(text) for name, text in self._macros.items()}

    def hash(self, text: str) -> str:
        used: set[str] = set()
        waiting = self._named(text)
        while waiting:
            used.add(name := waiting.pop())
            waiting |= self._calls[name] - used
        whole = "".join([text, *(self._macros[name] for name in sorted(used))])
        variables = re.findall(r"""env_var\(\s*\\?['"](\w+)""", whole)
        return digest(whole, [os.environ.get(name) for name in variables])

    def _named(self, text: str) -> set[str]:
        calls = re.findall(r"(\w+)\s*\(|(materialization_\w+)", text)
        return {word for call in calls for word in call} & self._macros.keys()
