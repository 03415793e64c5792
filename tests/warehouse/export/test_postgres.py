"""The export against a real PostgreSQL."""

import sys
from urllib.parse import quote

import psycopg
import pytest

from tests.running import ROLLCALL, rollcall, run
from tests.warehouse.export.cluster import PASSWORD
from tests.warehouse.export.tiny import differences, published_names
from tests.warehouse.test_upgrade import check_out
from warehouse.export.postgres import ledger

VOTES = "select congress, sum(cast_code) from rollcall.votes group by 1 order by 1"


def test_every_published_row_and_comment_arrives(recent, url, postgres, tmp_path):
    demo_path, demo = recent
    assert "SIMULATED" in rollcall("export", "--postgres", url, warehouse=demo_path)
    with psycopg.connect(url) as connection:
        for schema, name in published_names(demo):
            target = f"rollcall_{schema}.{name}".replace("_main", "", 1)
            file = tmp_path / f"{target}.csv"
            with connection.cursor().copy(f"copy (table {target}) to stdout csv header") as copy:
                file.write_bytes(b"".join(copy))
            columns = demo.execute(
                "select column_name, data_type, comment from duckdb_columns() "
                f"where (schema_name, table_name) = ('{schema}', '{name}') order by column_index"
            ).fetchall()
            assert postgres(f"""
                select attname, col_description(attrelid, attnum) from pg_attribute
                where attrelid = '{target}'::regclass and attnum > 0 order by attnum
            """) == [(column, comment) for column, _, comment in columns]
            [(comment,)] = postgres(f"select obj_description('{target}'::regclass)")
            assert comment.startswith("SIMULATED")
            exported = f"""from read_csv(
                '{file}', columns = { ({column: type for column, type, _ in columns}) },
                header = true, auto_detect = false, allow_quoted_nulls = false
            )"""
            assert differences(demo, f"from {schema}.{name}", exported) == 0, name
    views = postgres("select viewname from pg_views where schemaname = 'rollcall' order by 1")
    assert views == [("career_agreement",), ("member_pairs",), ("person_agreement",)]
    [(stored, listed)] = postgres("""
        select count(*), (select count(*) from rollcall.person_agreement)
        from rollcall_storage.person_agreement
    """)
    assert 0 < stored < listed / 10
    postgres("set enable_seqscan = off")
    for query in (
        "rollcall.votes where congress = 117 and chamber = 'House' and rollnumber = 1",
        "rollcall.person_agreement where person_id_a = 'A'",
    ):
        assert "Seq Scan" not in str(postgres(f"explain select * from {query}"))


def test_text_arrives_as_it_is(tiny, url, postgres):
    tiny.export("--postgres", url)
    names = postgres("select name from rollcall.members where congress = 1 order by icpsr")
    assert names == [('Zoë "Z" O\'Neil,\nJr.',), ("",), (None,)]
    comment = postgres("select obj_description('rollcall.members'::regclass)")
    assert comment == [("It's 100% of them; \\ all.",)]


def test_values_arrive_as_they_are(tiny, url, postgres):
    samples = {
        "tinyint": ["-128", "127"],
        "hugeint": ["0", "-10000", "9" * 38],
        "decimal(4, 1)": ["0.0", "-0.1", "100.0", "999.9"],
        "decimal(30, 9)": ["0.000000001", "-0.000010000", "100000000.000000000"],
        "double": ["0.30000000000000004", "-Infinity", "NaN"],
        "date": ["1789-03-04", "2000-01-02", "infinity", "-infinity"],
        "timestamp": ["1789-03-04 12:00:00.000001", "infinity", "-infinity"],
        "ubigint": ["18446744073709551615"],
        "integer[]": ["[1, 2]"],
        "varchar": ["", 'a "b", c', "NULL"],
    }
    for type, values in samples.items():
        tiny.change(f'create table "{type}" as select unnest({values} || [null])::{type} as value')
    tiny.export("--postgres", url)
    for type, values in samples.items():
        found = postgres(f'select value::text from rollcall."{type}"')
        assert [value for (value,) in found] == [*values, None]


def test_a_failure_in_duckdb_changes_nothing(tiny, url, postgres):
    tiny.export("--postgres", url)
    tiny.change("""
        update raw.votes set cast_code = 6;
        create view wrong as select name::integer from members;
    """)
    with pytest.raises(AssertionError, match="Could not convert"):
        tiny.export("--postgres", url)
    assert postgres(VOTES) == [(1, 3), (2, 3)]


def test_a_second_export_writes_only_what_differs(tiny, url, postgres):
    assert "main.votes: 6 rows" in tiny.export("--postgres", url)
    assert "main.votes: 0 rows" in tiny.export("--postgres", url)
    tiny.change("update raw.votes set cast_code = 6 where congress = 2")
    assert "main.votes: 3 rows" in tiny.export("--postgres", url)
    postgres("delete from rollcall.votes where congress = 1 and icpsr = 7")
    postgres("insert into rollcall.votes (congress) values (5), (null)")
    tiny.export("--postgres", url)
    assert postgres(VOTES) == [(1, 3), (2, 18)]
    tiny.change("delete from raw.votes where congress = 1; drop table person_agreement")
    tiny.export("--postgres", url)
    assert postgres(VOTES) == [(2, 18)]
    assert postgres("select relname from pg_class where relname ~ 'person_agreement'") == []


def test_readers_see_the_earlier_export_until_the_commit(tiny, url, postgres, monkeypatch):
    tiny.export("--postgres", url)
    tiny.change("update raw.votes set cast_code = 6; update agreement set agreement = 1")
    write, seen = ledger.write, []

    def look():
        seen.append((postgres(VOTES), postgres("select max(agreement) from rollcall.member_pairs")))

    monkeypatch.setattr(ledger, "write", lambda *arguments: (write(*arguments), look()))
    tiny.export("--postgres", url)
    look()
    assert seen == [([(1, 3), (2, 3)], [(0.5,)]), ([(1, 18), (2, 18)], [(1,)])]


def test_a_failure_changes_nothing(tiny, url, postgres):
    tiny.export("--postgres", url)
    postgres("alter table rollcall.votes add check (cast_code < 6)")
    tiny.change("update raw.votes set cast_code = 6; delete from agreement")
    assert "not committed" in tiny.refuse("--postgres", url)
    assert postgres(VOTES) == [(1, 3), (2, 3)]
    assert postgres("select count(*) from rollcall.agreement") == [(1,)]


def test_users_work_outlasts_new_rows_and_new_columns(tiny, url, postgres):
    tiny.export("--postgres", url)
    postgres("""
        create table rollcall.notes as select 'mine' as note;
        create view public.total as select sum(cast_code) from rollcall.votes;
        create view public.pairs as select * from rollcall.person_agreement;
        create index own_index on rollcall.votes (cast_code);
        alter table rollcall.members rename to members_as_of_june;
    """)
    tiny.change("""
        update raw.votes set cast_code = 6;
        delete from members where icpsr = 9;
        create or replace table person_agreement as
        select 2 as agreed_votes, * from person_agreement;
    """)
    tiny.export("--postgres", url)
    assert postgres("""
        select (table rollcall.notes), (table total), (select count(*) from pairs),
            (select sum(agreed_votes) from rollcall.person_agreement),
            'rollcall.own_index'::regclass::text,
            (select count(*) from rollcall.members_as_of_june),
            (select count(*) from rollcall.members)
    """) == [("mine", 36, 2, 2, "rollcall.own_index", 6, 4)]


def test_users_views_outlast_the_upgrade_of_a_released_export(tiny, url, postgres, tmp_path):
    tiny.change("""
        alter table person_agreement add contested_agreement_low double;
        alter table person_agreement add contested_agreement_high double;
    """)
    release = check_out("bebe78e", tmp_path / "release")
    run([*ROLLCALL, "export", "--postgres", url], tiny.path, cwd=release)
    postgres("create view public.own as select * from rollcall.person_agreement")
    before = postgres("select * from own order by person_id_a")
    assert "main.votes: 0 rows" in tiny.export("--postgres", url)
    assert postgres("select * from own order by person_id_a") == before != []


def test_a_warehouse_of_the_first_format_is_to_be_built_first(tiny, url):
    tiny.change("update meta.warehouse set format_version = 1")
    assert "`rollcall build` once" in tiny.refuse("--postgres", url)


def test_grants_outlast_a_change_of_type(tiny, url, postgres):
    tiny.export("--postgres", url)
    postgres("""
        create role "The desk";
        grant usage on schema rollcall to "The desk";
        grant select on rollcall.votes, rollcall.member_pairs to "The desk";
        grant select (name) on rollcall.members to public;
    """)
    tiny.change("alter table members alter icpsr type bigint")
    tiny.export("--postgres", url)
    assert postgres("select distinct pg_typeof(icpsr)::text from rollcall.members") == [("bigint",)]
    postgres('set role "The desk"')
    assert postgres(VOTES) == [(1, 3), (2, 3)]
    assert postgres("select count(*) from rollcall.member_pairs") == [(2,)]
    assert postgres("select count(name) from rollcall.members") == [(4,)]
    with pytest.raises(psycopg.errors.InsufficientPrivilege):
        postgres("select icpsr from rollcall.members")


@pytest.mark.parametrize(
    ("work", "named"),
    [
        ("create view public.own as select icpsr from rollcall.members", "view own"),
        ("create view public.own as table rollcall.member_pairs", "view own"),
        ("create index own on rollcall.members (name)", "index rollcall.own"),
        ("create policy own on rollcall.members using (true)", "policy own"),
        ("alter table rollcall.votes add own text", "column rollcall.votes.own"),
        ("drop table rollcall.votes; create table rollcall.votes ()", "rollcall.votes"),
    ],
)
def test_users_work_in_the_way_stops_the_export(tiny, url, postgres, work, named):
    tiny.export("--postgres", url)
    postgres(work)
    tiny.change("alter table members alter icpsr type bigint")
    objects = "select oid from pg_class union all select oid from pg_policy order by 1"
    before = postgres(objects)
    assert named in tiny.refuse("--postgres", url)
    assert postgres(objects) == before


def test_a_schema_that_is_not_ours_is_left_alone(tiny, url, postgres):
    postgres("create schema rollcall_meta")
    assert "schema rollcall_meta that no export made" in tiny.refuse("--postgres", url)
    assert "--schema takes" in tiny.refuse("--postgres", url, "--schema", "My votes")
    tiny.export("--postgres", url, "--schema", "congress")
    assert postgres("select count(*) from congress.votes") == [(6,)]
    assert postgres("select nspname from pg_namespace where nspname ~ 'roll'") == [
        ("rollcall_meta",)
    ]


def test_simulated_data_never_replaces_real_data(tiny, url):
    tiny.export("--postgres", url)
    tiny.change("update meta.warehouse set is_simulated = true")
    assert "real data" in tiny.refuse("--postgres", url)


def test_the_password_is_never_printed(tiny, url):
    encoded = quote(PASSWORD, safe="")
    folder = psycopg.conninfo.conninfo_to_dict(url)["host"]
    printed = [tiny.export("--postgres", url), tiny.refuse(url), tiny.refuse("--parquet", url)]
    for mistaken, message in {
        url.replace(encoded, "sw0rd"): "authentication failed",
        url + "_missing": "does not exist",
        url + "?colour=red": "--postgres takes",
        url.replace(encoded, "x@sw0rd"): "--postgres takes",
        url.replace(encoded, "x/sw0rd"): "--postgres takes",
        url.replace(encoded, "sw0rd%"): "--postgres takes",
        url.replace("postgresql", "postgresql+psycopg"): "--postgres takes",
        url.replace("://", ":/"): "--postgres takes",
        f"postgresql://{quote(folder, safe='')}:sw0rd": "--postgres takes",
        f"host={folder} password=x sw0rd": "--postgres takes",
        f"host={folder} port=5432 user=sw0rd password=sw0rd": "authentication failed",
    }.items():
        printed.append(tiny.refuse("--postgres", mistaken))
        assert message in printed[-1]
    assert "sw0rd" not in "".join(printed)


def test_without_psycopg_the_message_says_what_to_install(tiny, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert ".[postgres]" in tiny.refuse("--postgres", f"host={tmp_path}")
