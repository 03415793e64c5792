"""`make bench-interfaces`: every way in, on a Senate, a state, the UN and the corpus."""

import gzip
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import warehouse
from tests.benchmarks.legislatures import UN, un_files
from tests.benchmarks.measuring import default_data, measure, measure_rollcall, report
from tests.benchmarks.queries import SUBJECT, time_queries
from tests.running import DBT
from warehouse.storage.location import PROJECT_FOLDER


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
    ):
        report(f"  rollcall {name}", measure_rollcall(path, *arguments))
    with warehouse.connect(path) as connection:
        [(congress, chamber, *_)] = connection.sql(SUBJECT).fetchall()
    place = (f"--congress={congress}", f"--chamber={chamber}")
    for name, *arguments in (
        ("sql", "sql", "from polarization limit 1"),
        ("sql, all pairs as CSV", "sql", "from agreement", "--format=csv"),
        ("sql, a macro", "sql", f"from modularity_by({congress}, '{chamber}', 'community')"),
        ("sql, a Python function", "sql", f"from slice_communities({congress}, '{chamber}')"),
        ("matrix", "matrix", *place, "--out", path.with_suffix(".csv")),
        ("report", "report"),
        ("export --parquet", "export", "--parquet", path.with_suffix(".parquet")),
    ):
        report(f"  rollcall {name}", measure_rollcall(path, *arguments))
    if url := os.environ.get("ROLLCALL_BENCH_POSTGRES"):
        found = measure_rollcall(path, "export", "--postgres", url, "--schema", path.stem)
        report("  rollcall export --postgres", found)
    os.environ["ROLLCALL_WAREHOUSE"] = str(path)
    folders = {"project-dir": PROJECT_FOLDER, "profiles-dir": PROJECT_FOLDER}
    folders |= {"target-path": f"{path}.work/target", "log-path": f"{path}.work/logs"}
    options = [f"--{name}={folder}" for name, folder in folders.items()]
    for command in ("run", "build"):
        report(f"  dbt {command}, nothing changed", measure(*DBT, command, *options))


def main():
    data = Path(sys.argv[1]) if sys.argv[1:] else default_data()
    others = data.with_name("legislatures")
    with TemporaryDirectory() as name:
        folder = Path(name)
        inputs = {"senate": sorted(data.glob("S117_*"))}
        if others.is_dir():
            inputs["state"] = [others / "legiscan_history/AZ", "--legislature", "Arizona"]
            inputs["un"] = [*un_files(others), *UN]
        inputs["corpus"] = [data]
        for title, arguments in inputs.items():
            print(title)
            time_commands(folder / f"{title}.duckdb", arguments)
        time_queries(folder / f"{title}.duckdb" for title in inputs)
        found = measure_rollcall(folder / "one.duckdb", "load", *write_single_file(data, folder))
        report("rollcall load, the corpus as one file", found)


if __name__ == "__main__":
    main()
