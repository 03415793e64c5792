"""`make bench-postgres`: exports to a new, local PostgreSQL, beside the baseline script."""

import argparse
import re
import sys
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.benchmarks.measuring import default_data, measure, measure_rollcall, report
from tests.warehouse.export.cluster import own_cluster

# The goal for the first export, as a multiple of the baseline's time.
BUDGET = 1.0
STATEMENT = re.compile(r'duration: ([\d.]+) ms +\w+.*?: (copy|create index|analyze)[^.]*\."(\w+)"')


def print_profile(log):
    """Print how long the server's one process spent on each kind of statement."""
    seconds = Counter()
    for duration, kind, table in STATEMENT.findall(log.read_text()):
        seconds[kind, table if table in ("votes", "agreement") else "others"] += (
            float(duration) / 1e3
        )
    for (kind, table), total in seconds.most_common():
        print(f"  {f'{kind}, {table}':44}{total:8.2f} s")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", nargs="?", type=Path, default=default_data())
    parser.add_argument("--warehouse", type=Path, help="a standard build of the data, to save one")
    arguments = parser.parse_args()
    with TemporaryDirectory() as name, own_cluster("log_min_duration_statement=0") as (url, log):
        path = arguments.warehouse or Path(name, "standard.duckdb")
        if not arguments.warehouse:
            measure_rollcall(path, "build", arguments.data, "--depth", "standard")
        script = Path(__file__).with_name("baseline.py")
        baseline = measure(sys.executable, script, arguments.data, Path(name, "baseline.duckdb"))
        report("baseline", baseline, baseline)
        export = ("export", "--postgres", f"{url}/postgres")
        first = measure_rollcall(path, *export)
        is_met = report("first export", first, baseline, BUDGET * baseline.seconds)
        print_profile(log)
        report("export with nothing changed", measure_rollcall(path, *export), baseline)
    sys.exit(not is_met)


if __name__ == "__main__":
    main()
