"""What a load keeps, replaces and records."""

import hashlib
import os
import random
import subprocess
import sys
from decimal import Decimal

import duckdb
import pytest

import loaders
from loaders import Part
from loaders.engine import record as sources
from tests.loaders.samples import (
    IDS,
    VOTES_HEADER,
    Warehouse,
    joined,
    members,
    ord_file,
    rollcalls,
    votes,
)


def test_loads_a_chamber_and_records_its_sources(store):
    path = store.write("S090_votes.csv.gz", votes())
    store.write("S090_members.csv", members())
    report = store.load()
    assert report.row_counts == {"votes": 30, "members": 10}
    assert report.notes == []
    assert store.table("votes")[3] == (90, "Senate", 1, 1004, 6, Decimal("99.5"))
    assert store.table("members")[1] == (
        *(90, "Senate", 1001, 41, 0, "AL", 100, 0, 1, "MUÑOZ, No1001", "M001001", 1920, None),
        *(-0.25, 0.125, -0.5, 0.75, None, None, None),
    )
    assert store.rows(
        "select path, sha256, parts, row_count, is_simulated from meta.sources where kind = 'votes'"
    ) == [(str(path), hashlib.sha256(path.read_bytes()).hexdigest(), "Senate 90", 30, False)]


def test_every_table_and_column_has_a_comment(store):
    loaders.create_schema(store.connection)
    for catalog in ("duckdb_tables()", "duckdb_columns()"):
        comments = store.rows(f"select comment from {catalog} where schema_name in ('raw', 'meta')")
        assert comments
        assert all(comment for (comment,) in comments)


def test_importing_the_loaders_imports_no_slow_library():
    slow = "{'pandas', 'numpy', 'requests', 'pyarrow'}"
    subprocess.run(
        [sys.executable, "-c", f"import sys, loaders; assert not {slow} & set(sys.modules)"],
        check=True,
    )


def test_a_load_replaces_only_the_parts_that_it_is_given(store):
    store.load(store.write("HSall_votes.csv", joined(votes(), votes(91))))
    before = loaders.loaded_fingerprint(store.connection)
    report = store.load(store.write("S091_votes.csv", votes(91, rollcalls=4)))
    assert report.changed_parts == [Part("votes", 91, "Senate")]
    assert store.rows("select congress, count(*) from raw.votes group by 1 order by 1") == [
        (90, 30),
        (91, 40),
    ]
    assert store.rows("select parts from meta.sources order by 1") == [
        ("Senate 90",),
        ("Senate 91",),
    ]
    assert loaders.loaded_fingerprint(store.connection) != before


def test_a_file_is_read_again_once_another_has_replaced_its_part(store):
    first = store.write("a.csv", votes())
    store.load(first)
    original = store.table("votes")
    assert store.plan(first).is_empty
    assert store.plan(store.write("renamed.csv", votes())).is_empty
    store.load(store.write("b.csv", votes().replace(",1,99.5", ",9,99.5")))
    assert store.table("votes") != original
    store.load(first)
    assert store.table("votes") == original


def test_an_untouched_file_is_not_opened_and_an_edit_is_seen_despite_its_date(store, monkeypatch):
    monkeypatch.setattr(sources, "_SETTLED_SECONDS", -1)
    path = store.write("a.csv", votes())
    store.load()
    with monkeypatch.context() as patch:
        patch.delattr(hashlib, "file_digest")
        assert store.plan().is_empty
    stat = path.stat()
    store.write("a.csv", votes().replace(",6,", ",9,"))
    os.utime(path, ns=(stat.st_atime_ns, stat.st_mtime_ns))
    assert not store.plan().is_empty


def test_a_file_that_changes_after_planning_is_refused(store):
    store.write("a.csv", votes())
    plan = store.plan()
    store.write("a.csv", votes(rollcalls=4))
    with pytest.raises(loaders.LoadError, match="changed while it was being read"):
        loaders.load(store.connection, plan)


def test_congresses_limit_a_load_and_another_choice_reads_the_file_again(store):
    store.write("HSall_votes.csv", joined(votes(), votes(91), votes(92)))
    store.write("HSall_members.csv", joined(members(), members(91), members(92)))
    store.load(congresses=[90, 91])
    assert store.plan(congresses=[91]).is_empty
    assert store.rows("select max(congress) from raw.members") == [(91,)]
    store.load(congresses=[92])
    assert len(store.table("votes")) == 90
    assert store.load().changed_parts == []
    assert store.plan().is_empty
    assert len(store.table("votes")) == 90


def test_congresses_that_no_file_holds_are_refused(store):
    assert "for Congresses 5-6" in store.refusal(
        store.write("S090_votes.csv", votes()), congresses=[5, 6]
    )
    assert "for Congresses 5" in store.refusal(store.write("v.csv", votes()), congresses=[5])


def test_overlapping_files_count_once_whatever_their_order_and_spelling(store):
    header, *lines = votes().splitlines(keepends=True)
    store.write("HSall_votes.csv", joined(votes(), votes(91)))
    store.write("S90_votes (1).csv", header + "".join(reversed(lines)).replace(",1,", ",1.0,"))
    store.load()
    assert len(store.table("votes")) == 60
    assert store.plan().is_empty


@pytest.mark.parametrize("is_first_loaded", [False, True])
def test_conflicting_files_are_both_named(store, is_first_loaded):
    store.write("HSall_votes.csv", joined(votes(), votes(91)))
    if is_first_loaded:
        store.load()
    store.write("S090_votes.csv", votes().replace("1,1001,1,", "1,1001,6,"))
    message = store.refusal()
    for words in ("HSall_votes.csv", "S090_votes.csv", "conflict", "the votes of Senate 90"):
        assert words in message


def test_a_president_is_stored_once_whichever_chamber_comes_first(store):
    house = store.write("H090_members.csv", members(chamber="House", president_score=0.1))
    senate = store.write("S090_members.csv", members(president_score=0.2))
    store.load(house)
    store.load(senate)
    other = Warehouse(store.folder)
    other.load(senate)
    other.load(house)
    assert store.table("members") == other.table("members")
    assert store.rows("select nominate_dim1 from raw.members where icpsr = 99903") == [(0.1,)]


def test_votes_may_come_before_their_members(store):
    report = store.load(store.write("v.csv", votes()))
    assert "No members are loaded for Senate 90" in report.notes[0]
    message = store.refusal(store.write("m.csv", members(ids=IDS[:-1])))
    assert message.startswith("v.csv: icpsr 1010 votes in Senate 90 but is missing")
    assert store.load(store.write("m.csv", members())).notes == []


def test_a_new_congress_may_have_members_and_no_votes(store):
    store.write("S120_members.csv", members(120))
    store.write("S120_votes.csv", VOTES_HEADER)
    report = store.load()
    assert report.row_counts == {"members": 10}
    assert report.notes[0].endswith("S120_votes.csv holds no rows.")
    assert store.plan().is_empty


def test_unrelated_files_are_listed_and_working_folders_are_passed_over(store):
    store.write("deep/er/v.csv", votes())
    store.write("congress.duckdb.work/v.csv", "broken")
    store.write(".hidden/S090_votes.csv", "broken")
    store.write("notes.pdf", bytes(range(256)))
    store.write("unity.csv", "congress,chamber,icpsr,bioname,party_code,state_abbrev,score\n")
    (store.folder / "loop").symlink_to(store.folder)
    plan = store.plan()
    assert [source.path.name for source in plan.sources] == ["v.csv"]
    assert [path.name for path in plan.unrecognised] == ["notes.pdf", "unity.csv"]
    assert "found no file to load" in store.refusal(store.folder / "notes.pdf")
    assert "absent: cannot be read" in store.refusal(store.folder / "absent")


@pytest.mark.parametrize(
    "name", ['it\'s "é"/v[1]*?{a,b}.csv', "congress=7/v\\1.csv", os.fsdecode(b"caf\xe9.csv")]
)
def test_a_path_names_one_file_whatever_its_characters(store, name):
    store.write('it\'s "é"/v1xy{a,b}.csv', votes(91))
    store.load(store.write(name, votes()))
    assert store.rows("select congress, count(*) from raw.votes group by 1") == [(90, 30)]


@pytest.mark.parametrize("is_simulated_first", [False, True])
def test_simulated_and_real_files_never_mix(store, is_simulated_first):
    labelled = votes(91).replace("\n", ",true\n").replace("prob,true", "prob,simulated")
    files = [store.write("real.csv", votes()), store.write("fake.csv", labelled)]
    assert "fake.csv is simulated and real.csv is real" in store.refusal()
    store.load(files[is_simulated_first])
    assert loaders.is_simulated(store.connection) is is_simulated_first
    assert "already in this warehouse" in store.refusal(files[not is_simulated_first])


def test_an_ord_file_alone_gives_members_and_votes(store):
    president = f" 909990399 0USA     10000{'CHIEF':11}901\n"
    store.load(store.write("hou90kh.ord", president + ord_file(ids=[1004], district=7)))
    assert [row[:10] for row in store.table("members")] == [
        (90, "House", 1004, 41, 7, "AL", 200, 0, 1, "MUÑOZ"),
        (90, "President", 99903, 99, 0, "USA", 100, 0, 0, "CHIEF"),
    ]
    assert [row[2:5] for row in store.table("votes")] == [
        *((1, 1004, 6), (1, 99903, 9), (2, 1004, 1), (3, 1004, 1), (3, 99903, 1))
    ]


def test_csvs_win_over_an_ord_file_given_with_them(store):
    store.write("sen90kh.ord", ord_file(ids=[*IDS, 1011], order=(3, 2, 1)))
    csvs = [store.write("v.csv", votes()), store.write("m.csv", members())]
    assert "used the CSV" in store.load().notes[0]
    alone = Warehouse(store.folder)
    alone.load(*csvs)
    assert store.table("votes") == alone.table("votes")
    assert store.table("members") == alone.table("members")
    assert store.plan().is_empty


def test_a_later_ord_file_replaces_votes_and_only_adds_members(store):
    store.load(store.write("v.csv", votes()), store.write("m.csv", members()))
    rich = store.table("members")
    report = store.load(store.write("sen90kh.ord", ord_file(ids=[*IDS, 1011])))
    assert "which came from a CSV" in report.notes[0]
    assert len(store.table("votes")) == 33
    assert store.table("members")[:-1] == rich
    assert store.table("members")[-1][2] == 1011


def test_ord_votes_take_dates_only_from_rollcalls_in_the_same_order(store):
    store.write("r.csv", rollcalls())
    store.write("sen90kh.ord", ord_file(order=(3, 2, 1)))
    assert "the yeas of 2 roll calls of Senate 90 differ" in store.refusal()
    store.write("sen90kh.ord", ord_file())
    assert store.load().notes == []


def test_any_series_of_loads_leaves_each_part_as_its_last_file_had_it(store):
    generator, expected = random.Random(1), {}
    for _ in range(8):
        held = {n: generator.randint(1, 2) for n in generator.sample([1, 2, 3], 2)}
        text = joined(*(votes(n, rollcalls=held[n]) for n in sorted(held)))
        wanted = generator.choice([None, [min(held)]])
        store.load(store.write("v.csv", text), congresses=wanted, allow_fewer=True)
        expected |= {n: 10 * held[n] for n in wanted or held}
        assert dict(store.rows("select congress, count(*) from raw.votes group by 1")) == expected
        assert store.rows("select sum(row_count) from meta.sources") == [(sum(expected.values()),)]


def test_a_killed_load_leaves_the_earlier_data(tmp_path):
    database = tmp_path / "killed.duckdb"
    store = Warehouse(tmp_path, duckdb.connect(database))
    store.load(store.write("a.csv", votes()))
    store.connection.close()
    longer = store.write("b.csv", votes(rollcalls=4))
    script = f"""
import os, duckdb, loaders
loaders.engine.coverage.notes = lambda *_: os.kill(os.getpid(), 9)
connection = duckdb.connect({str(database)!r})
loaders.load(connection, loaders.plan_load(connection, [{str(longer)!r}]))
"""
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == -9
    store = Warehouse(tmp_path, duckdb.connect(database))
    assert len(store.table("votes")) == 30
    assert store.load(longer).row_counts == {"votes": 40}
