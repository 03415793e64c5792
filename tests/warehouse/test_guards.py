"""Files that a build must not replace."""

import shutil
import subprocess
import sys

import duckdb
import pytest

from tests.running import rollcall
from tests.warehouse.small_history import flip_votes, rows
from warehouse import WarehouseError
from warehouse.storage.database import attach
from warehouse.storage.location import Location
from warehouse.storage.publish import publish
from warehouse.storage.working_copy import lock, open_working_copy, review_working_copy

HOLD_OPEN = (
    "import duckdb, sys; c = duckdb.connect(sys.argv[1]); print(flush=True); sys.stdin.read()"
)


def alter(path, statement):
    with duckdb.connect() as connection:
        attach(connection, path, read_only=False)
        connection.execute(statement)


@pytest.mark.parametrize(
    ("statement", "name"),
    [
        ("create table notes as select 1", "table main.notes"),
        ("create schema mine; create view mine.v as select 1", "view mine.v"),
        ("create macro twice(x) as 2 * x", "macro main.twice"),
        ("alter table people add column note varchar", "table main.people"),
        ("insert into people (person_id) values ('mine')", "table main.people"),
    ],
)
def test_a_users_work_in_the_published_file_stops_a_refresh(small, statement, name):
    alter(small.path, statement)
    before = small.path.read_bytes()
    assert name in rollcall("build", "--set=seed=2", warehouse=small.path, succeeds=False)
    assert small.path.read_bytes() == before


@pytest.mark.parametrize(
    "statement", ["drop table raw.votes", "alter table raw.votes add note text"]
)
def test_no_build_goes_on_from_raw_tables_that_a_client_changed(small_core, statement):
    alter(small_core.path, statement)
    output = rollcall("build", warehouse=small_core.path, succeeds=False)
    assert "no longer holds raw.votes as loaded" in output


def test_a_client_that_opens_the_file_for_writing_during_a_build_stops_publishing(small):
    location = Location(small.path)
    inode = small.path.stat().st_ino
    command = [sys.executable, "-c", HOLD_OPEN, small.path]
    with (
        lock(location),
        open_working_copy(location) as connection,
        subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as client,
    ):
        client.stdout.readline()
        with pytest.raises(WarehouseError, match="open for writing"):
            publish(connection, location)
    assert small.path.stat().st_ino == inode


@pytest.mark.parametrize("command", ["build", "load"])
@pytest.mark.parametrize("is_database", [True, False])
def test_a_file_that_is_not_ours_is_left_alone(small, tmp_path, command, is_database):
    path = tmp_path / "thesis.duckdb"
    if is_database:
        alter(path, "create table chapters as select 1")
    else:
        path.write_text("Chapter one")
    before = path.read_bytes()
    assert "warehouse" in rollcall(command, small.files, warehouse=path, succeeds=False)
    assert path.read_bytes() == before
    assert list(tmp_path.glob("thesis*")) == [path]


@pytest.mark.parametrize("command", [["build"], ["sql", "select 1"]])
def test_a_newer_format_is_refused(small, command):
    alter(small.path, "update meta.warehouse set format_version = 99")
    assert "format version 99" in rollcall(*command, warehouse=small.path, succeeds=False)


def test_the_published_file_alone_is_enough_to_go_on(small):
    shutil.rmtree(f"{small.path}.work")
    assert "is up to date" in rollcall("build", small.files, warehouse=small.path)


def test_a_warehouse_copied_over_ours_is_adopted_not_overwritten(small, demo_path):
    shutil.copyfile(demo_path, small.path)
    assert "is up to date" in rollcall("build", warehouse=small.path)
    assert rows(small.path, "select count(*) from polarization") == [(80,)]


def test_a_restored_backup_wins_over_all_that_came_after_it(small_core, tmp_path):
    path, senates = small_core.path, "select congress from polarization where chamber = 'Senate'"
    rollcall("unload", "--congresses=109", "--chamber=Senate", warehouse=path)
    rollcall("build", warehouse=path)
    assert (109,) not in rows(path, senates)
    assert rows(path, "from polarization where congress = 109 and chamber = 'House'")
    backup = shutil.copy(path, tmp_path / "backup.duckdb")
    rollcall("build", small_core.files, warehouse=path)
    assert (109,) in rows(path, senates)
    rollcall("unload", "--congresses=110", warehouse=path)

    shutil.copyfile(backup, path)
    output = rollcall("build", warehouse=path)
    assert "has been replaced" in output
    assert "is up to date" in output
    assert rows(path, senates) == rows(backup, senates)


@pytest.mark.parametrize("start", [0, 0.5])
def test_a_damaged_working_copy_is_made_again_from_the_published_file(small_core, start):
    flip_votes(small_core.files)
    rollcall("load", small_core.files, warehouse=small_core.path)
    working_copy = Location(small_core.path).working_copy
    size = working_copy.stat().st_size
    with working_copy.open("r+b") as file:
        file.seek(int(start * size))
        file.write(b"x" * (size // 4))
    output = rollcall("load", small_core.files, warehouse=small_core.path)
    assert "is damaged" in output
    assert "Loading 1 file" in output


def test_damage_to_a_table_that_opening_reads_is_mended_too(tmp_path):
    location, said = Location(tmp_path / "w.duckdb"), []
    with lock(location), open_working_copy(location) as connection:
        [(block,)] = connection.execute(
            "select max(block_id) from pragma_storage_info('meta.settings')"
        ).fetchall()
    with location.working_copy.open("r+b") as file:
        file.seek(3 * 4096 + block * 2**18 + 64)
        file.write(b"x" * 64)
    review_working_copy(location, said.append)
    assert "is damaged" in said[0]
    assert not location.working_copy.exists()


def test_values_edited_in_the_published_file_do_not_outlast_a_refresh(small_core):
    before = rows(small_core.path, "from people order by all")
    alter(small_core.path, "update people set name = 'Edited'")
    alter(small_core.path, "update raw.votes set cast_code = 6 where congress = 1")
    flip_votes(small_core.files)
    rollcall("build", small_core.files, warehouse=small_core.path)
    assert rows(small_core.path, "from people order by all") == before
    # What was loaded cannot be made again, so the tables must follow it.
    assert rows(small_core.path, "select distinct nays from rollcalls where congress = 1") == [(3,)]
    recomputed = rows(small_core.path, "select arg_max(recomputed, rowid) from meta.builds")
    assert recomputed == [("H111, S1",)]
