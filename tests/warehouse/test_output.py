"""What `--out` may and may not write over."""

import os
import resource
import sqlite3
from contextlib import closing

import duckdb
import pytest

from tests.running import rollcall
from warehouse import WarehouseError
from warehouse.cli.output import check_target, write_file
from warehouse.storage.location import Location


@pytest.mark.parametrize(
    "name", ["ours", "ours.wal", "ours.work/new", "new.duckdb", "duck", "lite", "link", "pipe"]
)
def test_a_database_is_refused_under_any_name(tmp_path, name):
    duckdb.connect(tmp_path / "duck").close()
    with closing(sqlite3.connect(tmp_path / "lite")) as connection:
        connection.execute("create table mine (x)")
    (tmp_path / "link").symlink_to("duck")
    os.mkfifo(tmp_path / "pipe")
    with pytest.raises(WarehouseError, match="Nothing was written"):
        check_target(tmp_path / name, Location(tmp_path / "ours"))


def test_the_command_refuses_its_own_warehouse(tmp_path):
    path = tmp_path / "congress.html"
    duckdb.connect(path).close()
    before = path.read_bytes()
    assert "--out" in rollcall("report", "--out", path, warehouse=path, succeeds=False)
    assert path.read_bytes() == before


def test_a_warehouse_of_the_last_release_is_sent_to_build(tmp_path):
    path = tmp_path / "old.duckdb"
    with duckdb.connect(path) as connection:
        connection.execute(
            "create schema meta; create table meta.warehouse as select 1 as format_version"
        )
    assert "Run `rollcall build` first" in rollcall("report", warehouse=path, succeeds=False)
    assert not (tmp_path / "report.html").exists()


def test_a_write_that_fails_keeps_the_old_report(tmp_path):
    target = tmp_path / "new folder" / "report.html"
    write_file(target, "old")
    check_target(target, Location(tmp_path / "ours"))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    with pytest.raises(WarehouseError, match="Could not write"):
        try:
            resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, limits[1]))
            write_file(target, "new" * 1_000_000)
        finally:
            resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [path.read_text() for path in target.parent.iterdir()] == ["old"]
