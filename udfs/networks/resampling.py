"""How much modularity and communities depend on which roll calls happened to be held."""

from typing import NamedTuple

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.special import stdtrit

from udfs.arrays import Labels, Mask, Signs, Vector
from udfs.networks.agreement import agreement_matrix, has_tie
from udfs.networks.modularity import modularity, modularity_matrix, spectrum
from udfs.networks.partition_search import climb, random_starts

RESAMPLES = 80
LEVEL = 0.95
# The fewest with which the intervals' coverage has been measured.
MIN_ROLLCALLS = 10
# Climbing from the given communities alone finds them too often, and overstates stability.
FRESH_STARTS = 4
POOL_OF_STARTS = 64


class Certainty(NamedTuple):
    low: float
    high: float
    standard_error: float
    stability: Vector
    """Per member, the share of resamples in which they stay with their community."""


def resample(
    signs: Signs, communities: Labels, seed: int, resamples: int = RESAMPLES
) -> Certainty | None:
    """Bootstrap the roll calls for a 95% interval around the modularity of `communities`.

    `signs` holds a network's members and its contested roll calls, in a fixed order, and
    `communities` their best partition, numbered from 1. None with under MIN_ROLLCALLS roll calls.

    A maximum is partly fitted to noise, so the lower limit also gives up the optimism: how much
    better a resample's best partition scores on that resample than on the real roll calls.
    """
    if signs.shape[1] < MIN_ROLLCALLS:
        return None
    random = np.random.default_rng(seed)
    observed = modularity_matrix(agreement_matrix(signs))
    pool = random_starts(spectrum(observed).node_vectors, random, POOL_OF_STARTS)
    rollcalls = signs.T.astype(np.float32, order="C")
    maxima, optimism, stays = np.zeros(resamples), np.zeros(resamples), np.zeros(len(signs))
    for number, fresh in enumerate(random.integers(len(pool), size=(resamples, FRESH_STARTS))):
        times = np.bincount(random.integers(len(rollcalls), size=len(rollcalls)))
        drawn = np.flatnonzero(times)
        # Scaled by the root of its count, a roll call weighs the same as its copies would.
        weighted = rollcalls[drawn]
        weighted *= np.sqrt(times[drawn, None], dtype=np.float32)
        adjacency = agreement_matrix(weighted.T)
        if (is_tied := has_tie(adjacency)).any():
            matrix = modularity_matrix(adjacency)
            found = climb(matrix, np.vstack([communities - 1, pool[fresh]]), finalists=1)
            maxima[number] = modularity(matrix, found)
            optimism[number] = maxima[number] - modularity(observed, found)
            stays[is_tied] += stays_in_group(communities[is_tied], found[is_tied])
    estimate, standard_error = modularity(observed, communities), float(maxima.std(ddof=1))
    margin = stdtrit(resamples - 1, (1 + LEVEL) / 2) * standard_error
    return Certainty(
        low=float(max(estimate - max(optimism.mean(), 0) - margin, 0)),
        high=float(min(estimate + margin, 1)),
        standard_error=standard_error,
        stability=stays / resamples,
    )


def stays_in_group(before: Labels, after: Labels) -> Mask:
    """Pair the two partitions' groups so that most members stay, and mark those who do.

    >>> stays_in_group(np.array([1, 1, 1, 2, 2]), np.array([2, 2, 1, 1, 1]))
    array([ True,  True, False,  True,  True])
    """
    overlap = np.zeros((before.max() + 1, after.max() + 1))
    np.add.at(overlap, (before, after), 1)
    is_paired = np.zeros(overlap.shape, dtype=bool)
    is_paired[linear_sum_assignment(overlap, maximize=True)] = True
    return is_paired[before, after]
