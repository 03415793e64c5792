"""Tables whose dbt node is gone. Those that could not be made again are dropped only on request."""

from collections.abc import Collection, Iterable

from duckdb import DuckDBPyConnection

from loaders.sql import insert_rows, literal, transaction
from warehouse.build.nodes import OUR_MATERIALIZATIONS, Node, Nodes
from warehouse.errors import WarehouseError
from warehouse.storage.database import identifier
from warehouse.storage.objects import OBJECTS

Relation = tuple[str, str]

_HOLDING_NO_HISTORY = (*OUR_MATERIALIZATIONS, "table", "view", "seed")
_DROPPED_AS = {"table": "table", "view": "view", "table_macro": "macro table"}


def protect(connection: DuckDBPyConnection, nodes: Nodes, may_publish: bool) -> None:
    """Refuse a run that would overwrite a user's history, or publish without the user's tables."""
    makers = {node.relation: node for node in nodes.values()}
    projects = {node.project for node in nodes.values()}
    endangered = []
    for schema, name, project, materialized in connection.execute(
        "select schema_name, name, project, materialized from meta.relations "
        f"semi join ({OBJECTS}) using (schema_name, name) order by all"
    ).fetchall():
        maker = makers.get((schema, name))
        is_precious = materialized not in _HOLDING_NO_HISTORY or project not in projects
        if is_precious and (maker.is_ours if maker else may_publish):
            origin = "" if project in projects else f" of the project {project}"
            kind = "table" if materialized == "unknown" else materialized
            clash = ", a name that one of our models now has" if maker else ""
            endangered.append(f"{schema}.{name} ({kind}{origin}{clash})")
    if endangered:
        raise WarehouseError(
            f"The warehouse holds work of yours that this dbt project does not make: "
            f"{', '.join(endangered)}. Nothing was dropped. Build with the project that makes it "
            "(rollcall build --project DIR), or give it up with rollcall build --drop NAME."
        )


def claim(connection: DuckDBPyConnection, nodes: Iterable[Node]) -> None:
    """Record which project makes each table or view. Call this before the nodes run."""
    owners = {row[:2]: row[2:] for row in connection.execute("from meta.relations").fetchall()}
    for node in nodes:
        if node.relation:
            owners[node.relation] = node.project, node.materialized, None
    with transaction(connection):
        connection.execute("delete from meta.relations")
        rows = [(*relation, *owner) for relation, owner in sorted(owners.items())]
        columns = "schema_name, name, project, materialized, file_hash"
        insert_rows(connection, "meta.relations", [columns], rows)


def drop_leftovers(connection: DuckDBPyConnection, nodes: Nodes) -> list[str]:
    """Drop the tables that no node makes any more, and return their names.

    `protect` has already refused the run if one of them could not be made again. Tables that a hook
    made are not ours to track, and stay.
    """
    made = set(connection.execute("select schema_name, name from meta.relations").fetchall())
    dropped = _drop(connection, made - {node.relation for node in nodes.values()})
    models = [id.split(".")[2] for id, node in nodes.items() if node.kind == "model"]
    for table in ("meta.input_hashes", "meta.model_skips"):
        connection.execute(f"delete from {table} where not list_contains(?, model)", [models])
    return dropped


def drop_named(connection: DuckDBPyConnection, names: Collection[str]) -> list[str]:
    """Drop the tables that the user names with --drop. A name without a schema is in `main`."""
    droppable = {
        f"{schema}.{name}".lower(): (schema, name)
        for kind, schema, name, _ in connection.execute(OBJECTS).fetchall()
        if kind in _DROPPED_AS and schema not in ("raw", "meta")
    }
    wanted = {name: (name if "." in name else f"main.{name}").lower() for name in names}
    if unknown := [name for name, full in wanted.items() if full not in droppable]:
        raise WarehouseError(
            f"--drop {unknown[0]}: the warehouse has no such table outside raw and meta."
        )
    return _drop(connection, {droppable[full] for full in wanted.values()})


def _drop(connection: DuckDBPyConnection, relations: Collection[Relation]) -> list[str]:
    dropped = []
    with transaction(connection):
        for kind, schema, name, _ in connection.execute(OBJECTS).fetchall() if relations else ():
            if kind in _DROPPED_AS and (schema, name) in relations:
                connection.execute(f"drop {_DROPPED_AS[kind]} {identifier(schema, name)}")
                dropped.append(f"{schema}.{name}")
        for schema, name in relations:
            connection.execute(
                "delete from meta.relations "
                f"where schema_name = {literal(schema)} and name = {literal(name)}"
            )
    return sorted(dropped)
