"""Creating, altering and dropping our tables and views in PostgreSQL."""

from psycopg.sql import quote

from warehouse.errors import WarehouseError
from warehouse.export.postgres.connection import Server
from warehouse.export.postgres.layout import Entry, Name, Target
from warehouse.storage.database import identifier

# Dropping a table silently takes its indexes, triggers and policies along, so all are looked for.
_DEPENDENTS = """
    select distinct case
        when ev_class is null then pg_describe_object(classid, objid, 0)
        else pg_describe_object('pg_class'::regclass, ev_class, 0)
    end
    from pg_depend
    left join pg_rewrite
        on classid = 'pg_rewrite'::regclass and objid = pg_rewrite.oid and rulename = '_RETURN'
    left join pg_class on classid = 'pg_class'::regclass and objid = pg_class.oid
    where refclassid = 'pg_class'::regclass and refobjid = any(%(dropped)s::regclass[])
        and deptype in ('n', 'a')
        and coalesce(ev_class <> all(%(dropped)s::regclass[]), true)
        and coalesce(relname <> all(%(indexes)s::text[]), true)
    order by 1
"""
_GRANTS = """
    select concat(
        'grant ', privilege_type, ' (' || quote_ident(attname) || ')', ' on ', relation::text,
        ' to ', case when grantee = 0 then 'public' else grantee::regrole::text end,
        case when is_grantable then ' with grant option' end
    )
    from (
        select oid::regclass as relation, null as attname, relacl as acl from pg_class
        union all select attrelid, attname, attacl from pg_attribute
    ) as lists, aclexplode(acl)
    where relation = %s::regclass and (attname is null or attname = any(%s::text[]))
"""


def drop_outdated(
    server: Server, earlier: dict[Name, Entry], targets: list[Target]
) -> tuple[dict[Name, Entry], list[str]]:
    """Drop what is no longer published, or has lost a column or changed its type.

    Return the entries that stay, and the grants to make again on relations that will return.
    """
    kept, grants = {}, []
    for target in targets:
        entry = earlier.get(target.name)
        if not entry:
            continue
        if (
            entry.types.items() <= target.types.items()
            and bool(entry.view) == bool(target.view)
            and all(name in kept or name not in earlier for name in target.reads)
        ):
            kept[target.name] = entry
        else:
            found = server.execute(_GRANTS, [target.quoted, list(target.types)])
            grants += [grant for (grant,) in found]
    dropped = {identifier(*name): entry for name, entry in earlier.items() if name not in kept}
    indexes = [index for entry in dropped.values() for index in entry.indexes]
    found = server.execute(_DEPENDENTS, {"dropped": list(dropped), "indexes": indexes})
    if dependents := [name for (name,) in found]:
        outdated = ", ".join(".".join(name) for name in earlier if name not in kept)
        raise WarehouseError(
            f"These have changed shape or are no longer published: {outdated}. Work of yours "
            f"depends on them: {', '.join(dependents)}. Nothing was changed; drop that work and "
            "make it again after the export, or choose another name with --schema."
        )
    for name, entry in sorted(dropped.items(), key=lambda item: not item[1].view):
        server.execute(f"drop {'view' if entry.view else 'table'} {name}")
    return kept, grants


def define(server: Server, target: Target, entry: Entry | None) -> None:
    """Create the relation or add its new columns, taking no lock that blocks readers otherwise."""
    present = []
    if entry:
        cursor = server.execute(f"select * from {target.quoted} limit 0")
        present = [column.name for column in cursor.description or ()]
    missing = {name: type for name, type in target.types.items() if name not in present}
    declared = [f"{identifier(name)} {type}" for name, type in missing.items()]
    if target.view:
        if missing or not entry or entry.view != target.view:
            # PostgreSQL replaces a view only if its new columns come last.
            columns = ", ".join(map(identifier, [*present, *missing]))
            server.execute(
                f"create or replace view {target.quoted} as "
                f"select {columns} from ({target.view}) as pairs"
            )
    elif not entry:
        server.execute(f"create table {target.quoted} ({', '.join(declared)})")
    elif missing:
        server.execute(f"alter table {target.quoted} add {', add '.join(declared)}")
    comments = [comment("view" if target.view else "table", target.quoted, target.relation.comment)]
    for column in target.relation.columns:
        comments.append(comment("column", identifier(*target.name, column.name), column.comment))
    server.execute(";".join(comments))


def create_indexes(server: Server, target: Target) -> list[str]:
    """Return the names, which PostgreSQL chooses so that they clash with none of the user's."""
    # The least with which two processes share a build. Keys come in runs, so more gains nothing.
    server.execute("set local maintenance_work_mem = '64MB'")
    for columns in target.indexes:
        server.execute(f"create index on {target.quoted} ({', '.join(columns)})")
    found = server.execute(
        "select relname from pg_index join pg_class on oid = indexrelid "
        "where indrelid = %s::regclass",
        [target.quoted],
    )
    return [name for (name,) in found]


def comment(kind: str, quoted_name: str, text: str | None) -> str:
    return f"comment on {kind} {quoted_name} is {quote(text)}"
