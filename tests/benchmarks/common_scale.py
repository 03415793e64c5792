"""The common scale against published scales, held-out votes and planted truth, and its speed.

python -m tests.benchmarks.common_scale [published] [steps] [coverage] [halves] [speed] [growth]

`speed` needs the R package emIRT, installed where R_LIBS lets R find it.
"""

import argparse
import subprocess
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from resource import RUSAGE_SELF, getrusage
from tempfile import TemporaryDirectory

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from tests.benchmarks.measuring import default_data
from tests.udfs.scaling import real_histories as real
from tests.udfs.scaling.histories import (
    STEP,
    Votes,
    against_truth,
    held_out_loss,
    plant_history,
    scores_of,
)

MODERN = range(80, 119)
DESIGNS = {
    "drift as the setting expects": {},
    "switchers": {"switchers": 0.02},
    "rebels": {"rebels": 0.05},
    "a second dimension": {"second": 0.3},
    "all three, two chambers, parting parties": {
        "switchers": 0.01,
        "rebels": 0.04,
        "second": 0.3,
        "parting": 0.03,
        "seats": (100, 40),
    },
    "a court, 40 terms": {"seats": (9,), "rollcalls": 70, "terms": 40, "turnover": 0.06},
    "50 terms": {"terms": 50, "parting": 0.015},
    "a quarter of the drift": {"drift": 0.06},
    "twice the drift": {"drift": 0.48},
}
TYPICAL_DRIFT = 0.24
"""The default step, times the simulated chambers' standard deviation of about 1.2."""
# Each member starts on the side where our fit has them. The test of convergence is the default.
DYNIRT = """
    suppressMessages(library(emIRT))
    setwd(commandArgs(TRUE))
    read <- function(name) unname(as.matrix(read.csv(name, header = FALSE)))
    votes <- read("votes"); terms <- read("terms"); sides <- read("sides")
    served <- apply(votes != 0, 1, function(cast) range(terms[cast]))
    each <- function(value) matrix(value, nrow(votes))
    data <- list(rc = votes, startlegis = each(served[1, ]), endlegis = each(served[2, ]),
        bill.session = terms, T = max(terms) + 1)
    slopes <- sign(colSums(votes * sides[, terms + 1])) / 2 + 0.01
    starts <- list(alpha = 0 * terms, beta = matrix(slopes), x = sides)
    priors <- list(x.mu0 = each(0), x.sigma0 = each(1), omega2 = each(0.01),
        beta.mu = matrix(0, 2), beta.sigma = diag(25, 2))
    used <- system.time(capture.output(fit <- dynIRT(data, starts, priors, list(threads = 1))))
    stopifnot(fit$runtime$conv == 1, !anyNA(fit$means$x))
    cat(sum(used[1:2]))
"""


def published(data):
    histories = {
        "Court": real.court(data),
        "UN": real.assembly(data),
        "Congress": real.congress(data),
    }
    scores = {name: scores_of(votes) for name, votes in histories.items()}
    scores["Congresses 80-118"] = scores["Congress"].query("term >= 80")
    found = pd.DataFrame({name: real.against_published(own) for name, own in scores.items()}).T
    gaps = real.party_gap_correlations(scores["Congresses 80-118"])
    print(found.round(4).to_string(), "Party gap from the 80th:", gaps.round(3), sep="\n")
    print("From the 46th:", real.party_gap_correlations(scores["Congress"].query("term >= 46")))
    return (
        found.pooled[["Court", "UN"]].min() >= 0.94
        and found.lowest_term["Court"] >= 0.8
        and found.moving_30_percentiles[["UN", "Congresses 80-118"]].max() <= 0.003
        and gaps.min() >= 0.9
    )


def steps(data):
    # A small history needs more of its votes hidden for a difference to stand out from chance.
    histories = {
        "Court": (real.court(data), 10),
        "UN": (real.assembly(data), 2),
        "Senates 80-118": (real.congress(data, MODERN, "S"), 2),
        "Houses 100-117": (real.congress(data, range(100, 118), "H"), 1),
    }
    found = pd.DataFrame(
        {
            step or "alone": {
                name: np.mean([held_out_loss(votes, step, seed) for seed in range(repeats)])
                for name, (votes, repeats) in histories.items()
            }
            for step in sorted({0.05, 0.1, 0.15, 0.2, 0.3, 0.5, STEP}) + [None]  # noqa: RUF005
        }
    )
    print(found.round(4).to_string(), "Mean:", found.mean().round(5).to_string(), sep="\n")
    return found.mean().idxmin() == STEP and found[STEP].mean() <= found["alone"].mean()


def coverage(data):
    rows = {}
    for name, design in DESIGNS.items():
        found = pd.concat(
            against_truth(plant_history(seed, **{"drift": TYPICAL_DRIFT} | design))
            for seed in range(100, 108)
        )
        switches = found[found.is_switcher]
        rows[name] = {
            **found.filter(like="_covered").mean(),
            "rebels_places": found.common_score_covered[found.is_rebel].mean(),
            "switches": switches.common_change_covered.mean(),
            "share_of_switch_shown": (
                switches.common_change / switches.true_common_change
            ).median(),
        }
    found = pd.DataFrame(rows).T
    print(found.round(3).to_string())
    aimed = found[["common_score_covered", "common_change_covered"]]
    return aimed[~aimed.index.str.endswith("the drift")].stack().between(0.9, 0.97).all()


def halves(data):
    """Fit two halves of each real chamber's roll calls as two terms, and count the movers."""
    histories = {
        "Senates": real.congress(data, range(90, 119, 2), "S"),
        "Houses": real.congress(data, range(95, 116, 5), "H"),
    }
    # Nobody can really move between halves that are interleaved.
    splits = {
        "alternate roll calls": lambda count: np.arange(count) % 2 == 0,
        "alternate runs of 30": lambda count: np.arange(count) // 30 % 2 == 0,
        "earlier and later": lambda count: np.arange(count) < count / 2,
    }
    found = pd.DataFrame(
        {
            name: {label: share_moving(votes, split) for label, split in splits.items()}
            for name, votes in histories.items()
        }
    )
    print(found.round(3).to_string())
    return found.drop("earlier and later").max(axis=None) <= 0.1


def share_moving(votes, split):
    chambers, rows = {}, []
    for key, own in votes.members.groupby("chamber"):
        is_first = split(votes.chambers[key].shape[1])
        for term, is_kept in enumerate((is_first, ~is_first)):
            rows.append(own.assign(chamber=len(chambers), term=term, person=own.index))
            chambers[len(chambers)] = votes.chambers[key][:, is_kept]
    found = scores_of(Votes(chambers, pd.concat(rows, ignore_index=True)))
    found = found.dropna(subset="common_change")
    return (found.common_change_low * found.common_change_high > 0).mean()


def speed(data):
    histories = {
        "Court": real.court(data),
        "UN from session 50": real.assembly(data, since=50),
        "Senates 109-118": real.congress(data, range(109, 119), "S"),
    }
    ratios = []
    for name, votes in histories.items():
        theirs = dynirt_seconds(votes, scores_of(votes))
        ours = np.median([cpu_seconds(votes) for _ in range(3)])
        ratios.append(theirs / ours)
        print(f"{name}: {ours:.2f} s with intervals, dynIRT {theirs:.2f} s, {ratios[-1]:.1f} times")
    return min(ratios) >= 4


def dynirt_seconds(votes, scores):
    """Time it on the same members, and on the same roll calls: those on which they divided."""
    terms = []
    for key, own in scores.groupby("chamber"):
        signs = pd.DataFrame(votes.chambers[key], votes.members.query(f"chamber == {key}").index)
        signs = signs.loc[own.index].groupby(own.person).sum()
        terms.append(signs.loc[:, (signs.max() > 0) & (signs.min() < 0)])
    matrix = pd.concat(terms, axis=1, keys=range(len(terms))).fillna(0)
    sides = np.sign(scores.pivot_table("score", "person", "chamber").loc[matrix.index].fillna(0))
    tables = {"votes": matrix, "terms": matrix.columns.get_level_values(0), "sides": sides}
    with TemporaryDirectory() as folder:
        for name, table in tables.items():
            np.savetxt(Path(folder, name), table, "%d", ",")
        return float(subprocess.check_output(["Rscript", "-e", DYNIRT, folder]))


def growth(data):
    with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
        seconds, gigabytes = fresh.submit(corpus_cost, data).result()
    print(f"The corpus: {seconds:.1f} CPU seconds and {gigabytes:.2f} GB")
    each = {
        terms: cpu_seconds(plant_history(0, terms, (100,), 400)) / terms for terms in (20, 80, 320)
    }
    print(
        "Milliseconds a term, by terms:", {terms: round(1000 * t, 1) for terms, t in each.items()}
    )
    return seconds < 25 and gigabytes < 2 and each[320] < 1.25 * each[20]


def corpus_cost(data):
    threadpool_limits(1)
    return cpu_seconds(real.congress(data)), getrusage(RUSAGE_SELF).ru_maxrss / 2**20


def cpu_seconds(votes):
    start = time.process_time()
    scores_of(votes)
    return time.process_time() - start


def main():
    checks = {
        check.__name__: check for check in (published, steps, coverage, halves, speed, growth)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", default=list(checks))
    parser.add_argument("--data", type=Path, default=default_data().parent)
    arguments = parser.parse_args()
    threadpool_limits(1)
    missed = [name for name in arguments.checks if not checks[name](arguments.data)]
    sys.exit(f"MISSES: {', '.join(missed)}" if missed else 0)


if __name__ == "__main__":
    main()
