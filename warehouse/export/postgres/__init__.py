"""The PostgreSQL export: one transaction, which changes in place what an earlier one made.

Since tables are kept and only their rows replaced, readers go on seeing the earlier export until
the commit, and users' grants, views and indexes stay.
"""

from duckdb import DuckDBPyConnection

from warehouse.errors import WarehouseError
from warehouse.export.postgres import definitions, ledger, rows
from warehouse.export.postgres.connection import transaction
from warehouse.export.postgres.layout import Entry, lay_out, schema_names
from warehouse.export.relations import Say
from warehouse.storage.database import is_simulated


def export_postgres(source: DuckDBPyConnection, url: str, name: str, say: Say) -> None:
    if source.execute("from meta.warehouse where format_version < 2").fetchall():
        raise WarehouseError(
            "This warehouse is from version 0.1. Run `rollcall build` once to upgrade it, and "
            "export again."
        )
    schemas, simulated = schema_names(name), is_simulated(source)
    targets = lay_out(source, schemas)
    with transaction(url) as server:
        ledger.claim(server, schemas, simulated)
        earlier = ledger.read(server, schemas, targets)
        kept, grants = definitions.drop_outdated(server, earlier, targets)
        entries = {}
        with rows.changes(source, server, targets, kept) as changes:
            for target in targets:
                entry = kept.get(target.name)
                definitions.define(server, target, entry)
                parts: dict[str, str] = {}
                if not target.view:
                    parts, count = rows.refresh(server, target, not entry, changes)
                    if target.relation.is_large and target.schema != schemas["storage"]:
                        say(f"{target.relation}: {count:,} rows written")
                indexes = entry.indexes if entry else definitions.create_indexes(server, target)
                entries[target.name] = Entry(target.types, target.view, indexes, parts)
        for grant in grants:
            server.execute(grant)
        ledger.write(server, schemas, entries)
        place = f"database {server.info.dbname}, schemas {', '.join(schemas.values())}"
    count = sum(target.schema != schemas["storage"] for target in targets)
    say(f"Exported {count} tables and views{' of SIMULATED DATA' if simulated else ''} to {place}.")
