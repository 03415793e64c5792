"""A hand-made warehouse with the shapes that the exports treat specially."""

import duckdb
from click.testing import CliRunner

from warehouse import WarehouseError
from warehouse.cli.export import export
from warehouse.storage.database import attach

_TABLES = r"""
    create schema meta;
    create schema raw;
    create table meta.warehouse as select 2 as format_version, false as is_simulated;
    create table members as
    select congress, 'Senate' as chamber, icpsr, name, icpsr as person_id, '' as party_name,
        '' as state
    from (values (1), (2)) as congresses (congress),
        (values (7, e'Zoë "Z" O''Neil,\nJr.'), (8, ''), (9, null)) as people (icpsr, name);
    comment on table members is 'It''s 100% of them; \ all.';
    comment on column members.name is 'As written: é.';
    create table raw.votes as select congress, chamber, 1 as rollnumber, icpsr, 1 as cast_code
    from members;
    create view votes as from raw.votes;
    create table agreement as
    select 1 as congress, 'Senate' as chamber, 7 as icpsr_a, 8 as icpsr_b, 3 as shared_votes,
        1 as agreed_votes, 0.5 as agreement, 2 as contested_shared_votes,
        1 as contested_agreed_votes, 0.5 as contested_agreement;
    create view member_pairs as select *, '' as name_a, '' as name_b from agreement;
    create table person_agreement as
    select *, '' as name_a, '' as name_b, '' as party_a, '' as party_b, '' as state_a,
        '' as state_b, true as is_regular_a, true as is_regular_b
    from (values (1, 'Senate', 7, 8, 3), (1, 'Senate', 8, 7, 3))
        as pairs (congress, chamber, person_id_a, person_id_b, shared_votes);
"""


class Tiny:
    def __init__(self, path):
        self.path = path
        self.change(_TABLES)

    def change(self, statements):
        with duckdb.connect() as connection:
            attach(connection, self.path, read_only=False)
            connection.execute(statements)

    def export(self, *arguments):
        done = self._run(arguments)
        assert done.exit_code == 0, (done.output, done.exception)
        return done.output

    def refuse(self, *arguments):
        """Return the message of an export that must fail."""
        done = self._run(arguments)
        assert done.exit_code == 2 or isinstance(done.exception, WarehouseError), done.exception
        return done.output + str(done.exception)

    def _run(self, arguments):
        return CliRunner().invoke(export, [*map(str, arguments), "--warehouse", str(self.path)])


def published_names(connection):
    return connection.execute("""
        select table_schema, table_name from information_schema.tables
        where table_schema in ('main', 'studies', 'replication', 'meta')
    """).fetchall()


def differences(connection, one, other):
    """Count the rows that only one of two queries returns."""
    [(count,)] = connection.execute(f"""
        with one as materialized ({one}), other as materialized ({other})
        select count(*)
        from ((from one except all from other) union all (from other except all from one))
    """).fetchall()
    return count
