"""Warehouses that a released commit really wrote, opened and built by this one."""

import io
import shutil
import subprocess
import sys
import tarfile

import pytest

from loaders.simulation import Scenario, write_simulation
from tests.running import rollcall, run
from tests.warehouse.small_history import differing_tables, rows
from warehouse.storage.database import FORMAT_VERSION
from warehouse.storage.location import PROJECT_FOLDER

RELEASES = {1: "1a0e7de", 2: "bebe78e"}
SETTINGS = ["--depth=core", "--set=lopsided_cutoff=0.1"]


def check_out(commit, folder):
    archive = subprocess.run(
        ["git", "archive", commit], cwd=PROJECT_FOLDER.parent, capture_output=True, check=False
    )
    assert archive.returncode == 0, f"this test needs a clone with the commit {commit}"
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as tree:
        tree.extractall(folder, filter="data")
    return folder


def stored_rows(path, columns):
    return {
        table: rows(path, f"select {', '.join(names)} from {table} order by all")
        for table, names in columns
    }


@pytest.mark.parametrize("version", RELEASES)
def test_an_old_warehouse_is_read_as_it_is_and_upgrades_without_its_files(
    version, tmp_path, monkeypatch, built_once
):
    release, files = check_out(RELEASES[version], tmp_path / "release"), tmp_path / "files"
    path = tmp_path / "old.duckdb"
    write_simulation(files, Scenario(range(110, 112), 24, 12, rollcalls=50))
    (release / "dbt_project/models/sightings.sql").write_text(
        "{{ config(materialized='incremental') }} select 1 as seen"
    )
    with monkeypatch.context() as patch:
        patch.setenv("PYTHONPATH", str(release))
        run([sys.executable, "-P", "-m", "warehouse", "build", files, *SETTINGS], path)
    assert rows(path, "select format_version from meta.warehouse") == [(version,)]

    written = path.read_bytes()
    assert "Senate" in rollcall("sql", "from polarization", warehouse=path)
    columns = rows(
        path,
        """
        select schema_name || '.' || table_name, list(column_name) from duckdb_columns()
        where schema_name = 'raw' and table_name <> 'parts' or table_name = 'settings' group by all
        """,
    )
    before = stored_rows(path, columns)
    [(first_build,)] = rows(path, "select build_id from meta.builds")
    shutil.rmtree(files)
    shutil.rmtree(f"{path}.work")

    stopped = rollcall("build", warehouse=path, succeeds=False)
    assert "does not make: main.sightings" in stopped
    assert "_members.csv" in stopped, "a new column needs this file again"
    assert path.read_bytes() == written

    rollcall("build", "--drop=sightings", warehouse=path)
    assert rows(path, "select format_version from meta.warehouse") == [(FORMAT_VERSION,)]
    assert rows(path, "select build_id from meta.builds order by started_at")[0] == (first_build,)
    after = stored_rows(path, columns)
    assert set(after.pop("meta.settings")) >= set(before.pop("meta.settings"))
    assert after == before

    write_simulation(files, Scenario(range(110, 112), 24, 12, rollcalls=50))
    rollcall("build", files, warehouse=path)
    fresh = built_once("never_upgraded", "build", files, *SETTINGS)
    assert differing_tables(path, fresh) == []
