"""`make bench-scale`: a simulated history the size of the real one, and one ten times that."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from loaders.simulation import Scenario, write_simulation
from tests.benchmarks.measuring import measure_rollcall, report

CONGRESSES = 119


def build(times):
    with TemporaryDirectory() as name:
        files = Path(name, "files")
        write_simulation(files, Scenario(range(1, times * CONGRESSES + 1), 435, 100, rollcalls=390))
        for path in files.glob("[a-z]*"):  # Elections and the economy are not for core depth.
            path.unlink()
        return measure_rollcall(Path(name, "w.duckdb"), "build", files, "--depth", "core")


def main():
    single = build(1)
    report("simulated, 25 million votes", single, single)
    limit = 10 * single.seconds
    sys.exit(not report("simulated, 250 million votes", build(10), single, limit, 8))


if __name__ == "__main__":
    main()
