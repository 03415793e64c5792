"""The tables in which loads keep their findings."""

from duckdb import DuckDBPyConnection

_SCRIPT = """
create table raw.partial_chambers (
    congress smallint, chamber varchar, table_name varchar, fault varchar, reason varchar
);
comment on table raw.partial_chambers is
'One row per chamber whose files hold only part of it, and were loaded all the same.';
comment on column raw.partial_chambers.congress is 'Number of the Congress.';
comment on column raw.partial_chambers.chamber is 'Name of the chamber.';
comment on column raw.partial_chambers.table_name is 'The raw table that lacks rows.';
comment on column raw.partial_chambers.fault is 'A short name for the check that found it.';
comment on column raw.partial_chambers.reason is 'The evidence, as a sentence.';

create table meta.changes (
    build_id varchar, kind varchar, congress smallint, chamber varchar, description varchar
);
comment on table meta.changes is 'One row per kind of change that a load made to a chamber.';
comment on column meta.changes.build_id is 'The build that published it: see meta.builds.';
comment on column meta.changes.kind is 'Such as new_rollcalls, corrected_votes or unloaded.';
comment on column meta.changes.congress is 'Number of the Congress; null for other data.';
comment on column meta.changes.chamber is 'Name of the chamber; null for other data.';
comment on column meta.changes.description is 'What changed, as a sentence.';
"""


def create_ledgers(connection: DuckDBPyConnection) -> None:
    """Create raw.partial_chambers and meta.changes, unless they exist."""
    if not connection.execute("""
        from duckdb_tables()
        where database_name = current_database() and schema_name = 'meta' and table_name = 'changes'
    """).fetchall():
        connection.execute(_SCRIPT)
