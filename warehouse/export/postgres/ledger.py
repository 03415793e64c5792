"""Telling what an export made from what is the user's.

A schema is ours by its comment. A relation is ours while it has both the name and the identity that
the ledger records: one that a user renamed, or made anew under our name, is theirs.
"""

from dataclasses import asdict

from psycopg.types.json import Json

from warehouse.errors import WarehouseError
from warehouse.export.postgres.connection import Server
from warehouse.export.postgres.definitions import comment
from warehouse.export.postgres.layout import Entry, Name, Target
from warehouse.export.relations import simulated_over_real
from warehouse.storage.database import identifier

_REAL = "Made by rollcall export."
_SIMULATED = f"SIMULATED DATA. {_REAL}"


def claim(server: Server, schemas: dict[str, str], is_simulated: bool) -> None:
    """Wait for any other export, then create our schemas or make sure that they are ours."""
    server.execute("select pg_advisory_xact_lock(hashtext('rollcall export'))")
    found: dict[str, str | None] = dict(
        server.execute("select nspname, obj_description(oid, 'pg_namespace') from pg_namespace")
    )
    for schema in schemas.values():
        if schema not in found:
            server.execute(f"create schema {identifier(schema)}")
        elif found[schema] not in (_REAL, _SIMULATED):
            raise WarehouseError(
                f"The database has a schema {schema} that no export made. Nothing was changed; "
                "choose another name with --schema."
            )
        elif is_simulated and found[schema] == _REAL:
            raise simulated_over_real(f"Schema {schema}", "choose another name with --schema")
        server.execute(comment("schema", identifier(schema), _SIMULATED if is_simulated else _REAL))
    # A regclass, unlike an oid, survives a dump and restore.
    server.execute(f"""
        create table if not exists {_ledger(schemas)} (
            schema_name text, name text, relation regclass, entry json
        )
    """)
    server.execute(comment("table", _ledger(schemas), "One row per relation that an export made."))


def read(server: Server, schemas: dict[str, str], targets: list[Target]) -> dict[Name, Entry]:
    """Return what earlier exports made, having checked that nothing of the user's is in the way."""
    found = server.execute(
        f"""
        select nspname, relname, entry, array(
            select attname::text from pg_attribute
            where attrelid = pg_class.oid and attnum > 0 and not attisdropped
        )
        from pg_class
        join pg_namespace on pg_namespace.oid = relnamespace
        left join {_ledger(schemas)}
            on (schema_name, name, relation) = (nspname, relname, pg_class.oid)
        where nspname = any(%s)
        """,
        [list(schemas.values())],
    )
    wanted, ours, in_the_way = {target.name for target in targets}, {}, []
    for schema, name, entry, columns in found:
        if entry:
            ours[schema, name] = Entry(**entry)
            added = [column for column in columns if column not in entry["types"]]
            in_the_way += [f"column {schema}.{name}.{column}" for column in added]
        elif (schema, name) in wanted:
            in_the_way.append(f"{schema}.{name}")
    if in_the_way:
        raise WarehouseError(
            f"The export would overwrite work of yours: {', '.join(sorted(in_the_way))}. Nothing "
            "was changed; move that work, or choose another name with --schema."
        )
    return ours


def write(server: Server, schemas: dict[str, str], entries: dict[Name, Entry]) -> None:
    server.execute(f"delete from {_ledger(schemas)}")
    server.cursor().executemany(
        f"insert into {_ledger(schemas)} values (%s, %s, %s::regclass, %s)",
        [(*name, identifier(*name), Json(asdict(entry))) for name, entry in entries.items()],
    )


def _ledger(schemas: dict[str, str]) -> str:
    return identifier(schemas["storage"], "ledger")
