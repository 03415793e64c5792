"""How well cohesive groups are found, and how often they are imagined, in simulated parties.

Run `python -m tests.benchmarks.group_finding` for the figures in docs/validation.md.
"""

import numpy as np
from threadpoolctl import threadpool_limits

from udfs.networks.cohesive_groups import cohesive_groups

TRIALS = 100


def party(seed, spread, size=220, groups=(), mavericks=0, rollcalls=800):
    """Return a party's votes and each member's planted group, numbered from 1.

    Opinion is bell-shaped, with a standard deviation of `spread` in log-odds. The seed decides
    whether it has one dimension or two, and whether roll calls cut anywhere or mostly near its
    edge. Each group has 3% of the roll calls, on which a member rebels with probability 0.88. The
    last members are mavericks, who each reverse 15% of their votes.
    """
    random = np.random.default_rng(seed)
    points = random.normal(size=(size, 2)) * spread * [1, 0.7 * (seed % 2)]
    angles = random.uniform(0, 2 * np.pi, rollcalls)
    leaning = points @ np.array([np.cos(angles), np.sin(angles)])
    centre, width = (0, 2 + 1.5 * spread) if seed % 4 < 2 else (3 + 2.5 * spread, 1.5 + spread)
    utility = leaning + random.normal(centre, width, rollcalls)
    planted = np.repeat([*range(1, len(groups) + 1), 0], [*groups, size - sum(groups)])
    for number, own in enumerate(
        random.choice(rollcalls, (len(groups), rollcalls * 3 // 100), False)
    ):
        is_member = planted[:, None] == number + 1
        utility[:, own] = np.where(is_member, -2, leaning[:, own] + 3 + 2 * spread)
    signs = np.sign(utility + random.logistic(size=utility.shape))
    signs[size - mavericks :] *= np.where(random.random((mavericks, rollcalls)) < 0.15, -1, 1)
    signs *= random.random(signs.shape) < random.beta(18, 1, (size, 1))
    return (signs * random.choice([-1, 1], rollcalls)).astype(np.int8), planted


def is_recovered(signs, planted):
    """Whether the distinct groups are the planted ones, member for member."""
    found = [g.is_member.tolist() for g in cohesive_groups(signs) if g.verdict == "distinct"]
    return sorted(found) == sorted((planted == n).tolist() for n in range(1, planted.max() + 1))


def alarms(spread, size, trials):
    """Return the shares of parties with no planted group that get a distinct one, and any."""
    parties = (party(seed, spread, size, mavericks=size // 40)[0] for seed in range(trials))
    verdicts = [{group.verdict for group in cohesive_groups(signs)} for signs in parties]
    return np.mean([("distinct" in found, bool(found)) for found in verdicts], axis=0)


if __name__ == "__main__":
    threadpool_limits(1)
    for spread in (0.5, 1.2, 2.5, 4):
        recovered = [is_recovered(*party(seed, spread, groups=(6, 30))) for seed in range(TRIALS)]
        cells = np.mean(recovered), *alarms(spread, 220, TRIALS), *alarms(spread, 50, TRIALS)
        print(f"| {spread} |", *(f"{cell:.0%} |" for cell in cells))
