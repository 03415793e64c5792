"""`make bench`: the build at each depth, side by side with the baseline script."""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from tests.benchmarks.measuring import default_data, measure, measure_rollcall, report

# The goals, as multiples of the baseline's time: a cold build, and one changed House.
BUDGETS = {"core": (0.38, 0.25), "standard": (1.3, 0.45), "full": (3, None)}
ONE_SENATE = 0.15
PARQUET = 0.4
GIGABYTES = 2.5
POINT_QUERY = "select max_modularity from polarization where congress = 110 and chamber = 'House'"


def write_changed_house(data, folder):
    newest = max(data.glob("H[0-9]*_votes.csv*"))
    votes = pd.read_csv(newest)
    votes.loc[votes.index[:50], "cast_code"] = 1
    votes.to_csv(folder / newest.name, index=False)
    return folder / newest.name


def run_depth(depth, data, folder, baseline):
    cold, refresh = BUDGETS[depth]
    path = folder / f"{depth}.duckdb"
    extras = [data.parent / name for name in ("elections", "economy", "people")]
    inputs = [data, *(extra for extra in extras if extra.is_dir() and depth != "core")]

    found = measure_rollcall(path, "build", *inputs, "--depth", depth)
    yield report(f"{depth}: cold build", found, baseline, cold * baseline.seconds, GIGABYTES)
    found = measure_rollcall(path, "build", *inputs)
    yield report(f"{depth}: nothing changed", found, baseline, 2)
    found = measure_rollcall(path, "sql", POINT_QUERY)
    yield report(f"{depth}: point query", found, baseline, 0.5)
    found = measure_rollcall(path, "build", write_changed_house(data, folder))
    yield report(
        f"{depth}: one changed House", found, baseline, refresh and refresh * baseline.seconds
    )
    if depth == "standard":
        found = measure_rollcall(path, "export", "--parquet", folder / "parquet")
        yield report("standard: Parquet export", found, baseline, PARQUET * baseline.seconds)
        senate = max(data.glob("S[0-9]*_votes.csv*")).name.partition("_")[0]
        found = measure_rollcall(folder / "senate.duckdb", "build", *data.glob(f"{senate}_*"))
        yield report("standard: one Senate", found, baseline, ONE_SENATE * baseline.seconds)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=default_data())
    parser.add_argument("--depths", nargs="+", choices=BUDGETS, default=list(BUDGETS))
    arguments = parser.parse_args()
    if not any(arguments.data.glob("H[0-9]*_votes.csv*")):
        parser.error(f"{arguments.data} has no per-chamber Voteview files; give DATA=FOLDER")
    with TemporaryDirectory() as name:
        folder = Path(name)
        script = Path(__file__).with_name("baseline.py")
        baseline = measure(sys.executable, script, arguments.data, folder / "baseline.duckdb")
        report("baseline", baseline, baseline)
        verdicts = [
            is_met
            for depth in arguments.depths
            for is_met in run_depth(depth, arguments.data, folder, baseline)
        ]
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
