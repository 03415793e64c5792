"""The blanking test, and the false alarms and power of voting_shifts, on simulated legislatures.

Run `python -m tests.benchmarks.fair_comparisons` for the figures in docs/validation.md.
"""

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

from tests.udfs.people import trials
from udfs.people.shifts import find_shifts

SIZES = {(40, 125): 400, (100, 600): 400, (435, 1000): 200}
"""How many chambers to simulate, by seats and roll calls."""
SHARES = (0.2, 0.4, 1)


def shift_trial(seed, seats, rollcalls):
    """A member of the party's loyal half crosses over, at a time in the middle half of the term."""
    chamber, random = trials.simulated(seed, seats, rollcalls), np.random.default_rng(seed)
    result = {
        "false alarm": bool(find_shifts(chamber)),
        "with a changing agenda": bool(find_shifts(trials.partisan_votes_last(chamber, seed))),
    }
    rows = trials.loyalists(chamber)
    row = random.choice(rows[: len(rows) // 2])
    start = int(random.uniform(0.25, 0.75) * chamber.signs.shape[1])
    for share in SHARES:
        planted = trials.crossing(chamber, [row], slice(start, None), share, seed)
        found = [shift for shift in find_shifts(planted) if shift.row == row]
        result[f"finds {share:.0%}"] = bool(found)
        if found and share == SHARES[1]:
            result["dated"] = any(s.earliest_column <= start <= s.latest_column for s in found)
    return result


def main():
    chambers = [trials.simulated(seed) for seed in range(20)]
    for blanking in trials.BLANKINGS:
        moves = [trials.blanking_moves(one, one.parties >= 0, blanking, 10) for one in chambers]
        print(blanking, pd.concat(moves).mean().round(1).to_dict())
    for size, count in SIZES.items():
        results = pd.DataFrame([shift_trial(seed, *size) for seed in range(1000, 1000 + count)])
        print(size, results.astype(float).mean().round(3).to_dict())


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
