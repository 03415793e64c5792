"""`make bench-interfaces`: every way in, on one Senate, the corpus, and the corpus as one file."""

import gzip
import os
import re
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

import warehouse
from tests.benchmarks.measuring import default_data, measure, measure_rollcall, report
from tests.macro_calls import CALLS, OWN_TABLES
from tests.running import DBT
from warehouse.storage.location import PROJECT_FOLDER

NAMES = {"one": "'Murkowski, Lisa'", "other": "'Sinema'", "bill": "'HR3684'"}
COOKBOOK = (PROJECT_FOLDER.parent / "docs/guide/cookbook.md").read_text("utf-8")


def write_single_file(data, folder):
    with (folder / "HSall_votes.csv").open("wb") as joined:
        for number, path in enumerate(sorted(data.glob("*_votes.csv*"))):
            with (gzip.open if path.suffix == ".gz" else open)(path, "rb") as file:
                header = file.readline()
                joined.write(header * (number == 0) + file.read())
    return [folder / "HSall_votes.csv", *(p for p in data.iterdir() if "_votes" not in p.name)]


def time_commands(path, inputs):
    for name, *arguments in (
        ("load", "load", *inputs),
        ("build, from loaded", "build"),
        ("build, nothing changed", "build", *inputs),
        ("sql", "sql", "from polarization limit 1"),
        ("sql, all pairs as CSV", "sql", "from agreement", "--format=csv"),
        ("report", "report"),
        ("export --parquet", "export", "--parquet", path.with_suffix(".parquet")),
    ):
        report(f"  rollcall {name}", measure_rollcall(path, *arguments))
    if url := os.environ.get("ROLLCALL_BENCH_POSTGRES"):
        report("  rollcall export --postgres", measure_rollcall(path, "export", "--postgres", url))
    os.environ["ROLLCALL_WAREHOUSE"] = str(path)
    folders = {"project-dir": PROJECT_FOLDER, "profiles-dir": PROJECT_FOLDER}
    folders |= {"target-path": f"{path}.work/target", "log-path": f"{path}.work/logs"}
    options = [f"--{name}={folder}" for name, folder in folders.items()]
    for command in ("run", "build"):
        report(f"  dbt {command}, nothing changed", measure(*DBT, command, *options))


def time_queries(path):
    queries = {
        name: f"from {name}({arguments.format(**NAMES)})"
        for name, arguments in CALLS.items()
        if not name.startswith("int_")
    }
    queries["slice_communities"] = "from slice_communities(117, 'House')"
    queries |= dict(re.findall(r"### (.*)\n\n```sql\n([^`]*)```", COOKBOOK))
    with warehouse.connect(path) as connection:
        connection.execute(OWN_TABLES)
        calls = {name: lambda q=query: connection.sql(q).df() for name, query in queries.items()}
        for function in (warehouse.agreement_matrix, warehouse.graph):
            calls[function.__name__] = lambda f=function: f(connection, 117, "Senate")
        for name, call in calls.items():
            try:
                call()
            except duckdb.InvalidInputException:
                continue  # It names a member or chamber that this warehouse lacks.
            start = time.perf_counter()
            call()
            print(f"  {name[:60]:62}{1000 * (time.perf_counter() - start):6.0f} ms", flush=True)


def main():
    data = Path(sys.argv[1]) if sys.argv[1:] else default_data()
    with TemporaryDirectory() as name:
        folder = Path(name)
        for title, inputs in (
            ("senate", sorted(data.glob("S117_*"))),
            ("corpus", [data]),
            ("single_file", write_single_file(data, folder)),
        ):
            print(title)
            time_commands(folder / f"{title}.duckdb", inputs)
            time_queries(folder / f"{title}.duckdb")


if __name__ == "__main__":
    main()
