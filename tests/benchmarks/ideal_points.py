"""One chamber's ideal points against R, planted truth and held-out votes, and their speed.

python -m tests.benchmarks.ideal_points [pscl] [coverage] [held_out] [speed]
"""

import argparse
import itertools
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from tests.benchmarks.measuring import default_data
from tests.udfs.scaling import trials
from udfs.scaling.ideal_points import ideal_points

SIZES = {"Senate": (100, 500, 10), "House": (435, 700, 2)}
"""Members, roll calls, and chambers simulated for each design."""
HELD_OUT = [f"{chamber}{congress:03}" for chamber in "SH" for congress in range(1, 118, 4)]
IDEAL = """
    votes <- as.matrix(read.csv(commandArgs(TRUE)[1], header = FALSE))
    votes <- pscl::rollcall(votes, yea = 1, nay = -1, missing = 0)
    cat(sum(system.time(capture.output(pscl::ideal(votes)))[1:2]))
"""


def pscl(data):
    found = pd.DataFrame(
        {
            path.stem: trials.against_pscl(
                path, *trials.read_chamber(data, f"S{int(path.stem.split('senate')[1]):03}")
            )
            for path in sorted(data.parent.glob("expected/ideal_senate*.csv"))
        }
    ).T
    print(found.round(4))
    return found.eval("correlation >= 0.995 & rank_limits <= 1.5 & total_variation <= 0.2").all()


def coverage(data):
    designs = {
        "one hump": {"parties": False},
        "two parties": {},
        "two parties, logit": {"link": "logit"},
        "two parties, few errors": {"steepness": 6},
    }
    rows = {}
    for size, design, protest, robust in itertools.product(SIZES, designs, (0, 1), (True, False)):
        members, rollcalls, chambers = SIZES[size]
        found = pd.concat(
            trials.against_truth(
                trials.plant(members, rollcalls, seed, protest=protest, **designs[design]), robust
            )
            for seed in range(100, 100 + chambers)
        )
        rows[robust, size, design, protest] = {
            **found[["rank_covered", "score_covered"]].mean(),
            "protesters_covered": found.rank_covered[found.is_protester].mean(),
            "protesters_rank_error": found.rank_error[found.is_protester].mean(),
        }
    found = pd.DataFrame(rows).T.rename_axis(["robust", "size", "design", "protest"]).sort_index()
    print(found.round(3).to_string())
    default = found.query("robust")
    return default.rank_covered.between(0.9, 0.99).all() and (
        default.protesters_rank_error.max() < found.query("~robust").protesters_rank_error.min()
    )


def held_out(data):
    rows = {}
    for name in HELD_OUT:
        _, signs = trials.read_chamber(data, name)
        # A small chamber needs every vote hidden once for the difference to stand out from chance.
        folds = int(np.clip(200_000 // signs.size, 1, 10))
        rows[name] = [trials.held_out_loss(signs, robust, folds) for robust in (True, False)]
    found = pd.DataFrame(rows, ["default", "standard"]).T
    print(found.round(4).to_string(), found.mean().round(4).to_string(), sep="\n")
    print("The default is worse in:", list(found.query("default > standard").index) or "none")
    return found.default.mean() <= found.standard.mean()


def speed(data):
    ratios = []
    for name in ("S111", "H085"):
        _, signs = trials.read_chamber(data, name)
        signs = signs[np.count_nonzero(signs, axis=1) >= 20]
        with TemporaryDirectory() as folder:
            np.savetxt(path := Path(folder, "votes.csv"), signs, "%d", ",")
            theirs = float(subprocess.check_output(["Rscript", "-e", IDEAL, path]))
        for robust in (True, False):
            ours = np.median([cpu_seconds(signs, robust) for _ in range(3)])
            ratios.append(theirs / ours)
            print(f"{name}, {robust=}: {ours:.3f} s, pscl {theirs:.1f} s, {ratios[-1]:.0f} times")
    return min(ratios) >= 100


def cpu_seconds(signs, robust=True):
    start = time.process_time()
    points = ideal_points(signs, robust=robust)
    trials.member_table(signs, points)
    trials.rollcall_table(signs, points)
    return time.process_time() - start


def main():
    checks = {check.__name__: check for check in (pscl, coverage, held_out, speed)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", default=list(checks))
    parser.add_argument("--data", type=Path, default=default_data())
    arguments = parser.parse_args()
    threadpool_limits(1)
    missed = [name for name in arguments.checks if not checks[name](arguments.data)]
    sys.exit(f"MISSES: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
