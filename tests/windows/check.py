"""Run each command as a user of Windows would: `make windows-check`. The data are simulated.

It needs only the project's dependencies, and runs on any system.
"""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.running import ROLLCALL, dbt, environment, rollcall
from tests.warehouse.small_history import flip_votes, rows, write_small_history

HOLD_OPEN = """
import duckdb, sys
connection = duckdb.connect(sys.argv[1], read_only=True)
print(flush=True)
sys.stdin.read()
"""
POLARIZATION = "from polarization order by all"


def refresh_under_a_reader(files, path):
    before = rows(path, POLARIZATION)
    flip_votes(files)
    command = [sys.executable, "-c", HOLD_OPEN, path]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as reader:
        reader.stdout.readline()
        build = subprocess.run(
            [*ROLLCALL, "build", files], env=environment(path), capture_output=True, check=False
        )
    if build.returncode:
        assert b"Close whatever has it open" in build.stdout + build.stderr, build
        assert rows(path, POLARIZATION) == before
        rollcall("build", warehouse=path)
    assert rows(path, POLARIZATION) != before
    return "said what to close" if build.returncode else "published"


def check(folder):
    files, path, project = folder / "files", folder / "congress.duckdb", folder / "mine"
    write_small_history(files)
    assert "is published" in rollcall("build", files, warehouse=path)
    assert "is up to date" in rollcall("build", files, warehouse=path)
    yield "build"
    yield f"a refresh under an open reader {refresh_under_a_reader(files, path)}"
    assert "Łódź" in rollcall("sql", "select 'Łódź' from polarization limit 1", warehouse=path)
    assert "community" in rollcall("sql", "from slice_communities(110, 'House')", warehouse=path)
    yield "sql"
    rollcall("report", warehouse=path)
    assert list(folder.glob("*.html"))
    yield "report"
    rollcall("export", "--parquet", folder / "parquet", warehouse=path)
    assert list((folder / "parquet").rglob("*.parquet"))
    yield "export"
    rollcall("init", project, warehouse=path)
    assert "Published" in dbt("run", warehouse=path, project=project)
    assert rows(path, "from closest_votes")
    yield "init and plain dbt"
    assert "SIMULATED" in rollcall("demo", warehouse=folder / "demo.duckdb")
    yield "demo"


if __name__ == "__main__":
    with TemporaryDirectory(suffix=" Zoë's [1]") as temporary:
        for step in check(Path(temporary)):
            print(f"ok on {sys.platform}: {step}", flush=True)
