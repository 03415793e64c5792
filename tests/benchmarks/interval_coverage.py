"""How often the modularity interval holds the truth, on simulated legislatures.

Run `python -m tests.benchmarks.interval_coverage` for docs/validation.md.
"""

import numpy as np
from threadpoolctl import threadpool_limits

from udfs.networks.agreement import agreement_matrix, has_tie
from udfs.networks.fitting import fit_network
from udfs.networks.resampling import interval

# Where three fifths, one fifth and the last fifth of the members stand.
BLOCS = {
    "no blocs": [(0, 0), (0, 0), (0, 0)],
    "three weak blocs": [(-0.4, 0), (0.4, 0), (0.2, 1.2)],
    "two strong parties": [(-1, 0), (1, 0), (1, 0)],
}
ENDLESS = 200_000


class Legislature:
    """Spatial voters who miss a tenth of the roll calls; one seat in twenty changes hands."""

    def __init__(self, blocs, size, seed):
        self.random = random = np.random.default_rng(seed)
        centres = np.array(BLOCS[blocs])[np.resize([0, 0, 0, 1, 2], size)]
        self.points = centres + random.normal(size=(size, 2)) * [0.5, 0.4]
        self.attendance = random.beta(9, 1, (size, 1))
        self.arrives, self.leaves = np.zeros((size, 1)), np.ones((size, 1))
        seats = size // 20
        self.leaves[:seats] = self.arrives[seats : 2 * seats] = random.uniform(0.1, 0.9, (seats, 1))

    def contested_votes(self, rollcalls):
        random, held = self.random, 2 * rollcalls + 20
        utility = self.points @ (random.normal(size=(2, held)) * [[2], [1.2]])
        utility += random.normal(size=held) + random.logistic(0, 0.6, utility.shape)
        day = random.random(held)
        votes = (random.random(utility.shape) < self.attendance) & (self.arrives <= day)
        signs = (np.sign(utility) * (votes & (day <= self.leaves))).astype(np.int8)
        yeas, nays = (signs > 0).sum(axis=0), (signs < 0).sum(axis=0)
        signs = signs[:, np.minimum(yeas, nays) >= 0.03 * (yeas + nays)][:, :rollcalls]
        return signs[has_tie(agreement_matrix(signs))]


def fit(signs):
    return fit_network(agreement_matrix(signs), seed=0)


def limits(signs, seed):
    network = fit(signs)
    return interval(signs, network.communities, network.max_modularity, seed)


def coverage(legislature, truth, rollcalls, trials):
    """Return the share of intervals that hold `truth`, and their mean width."""
    samples = (legislature.contested_votes(rollcalls) for _ in range(trials))
    low, high = np.transpose([limits(signs, seed) for seed, signs in enumerate(samples)])
    return np.mean((low <= truth) & (truth <= high)), np.mean(high - low)


if __name__ == "__main__":
    threadpool_limits(1)
    for blocs, size in [*((blocs, 60) for blocs in BLOCS), ("two strong parties", 300)]:
        legislature = Legislature(blocs, size, seed=2)
        truth = fit(legislature.contested_votes(ENDLESS * 60 // size)).max_modularity
        cells = (coverage(legislature, truth, count, 200) for count in (5, 10, 40, 300))
        cells = (f"{covered:.1%} ({width:.3f}) |" for covered, width in cells)
        print(f"| {blocs} | {size} | {truth:.3f} |", *cells)
