"""The modularity, with its interval, of some of a chamber's roll calls or of a mix of them."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from udfs.arrays import Signs, Vector
from udfs.ballots import party_codes, unpack
from udfs.networks.agreement import agreement_matrix, has_tie
from udfs.networks.modularity import modularity, modularity_matrix, party_modularity
from udfs.networks.partition_search import best_partition
from udfs.networks.resampling import Mix, interval, weighted
from udfs.networks.stacked_search import leading_vectors

MIN_ROLLCALLS = 10
"""With fewer, a maximum is too much noise to publish as a point in a series."""
MAX_WEIGHT = 0.05
"""The most that one roll call may count for in a mix."""


class SubsetFit(NamedTuple):
    network_size: int
    max_modularity: float
    party_modularity: float
    community_count: int
    modularity_low: float
    modularity_high: float


def fit_subsets(
    subsets: pd.DataFrame, ballots: pd.DataFrame, voters: pd.DataFrame, settings: pd.DataFrame
) -> pd.DataFrame:
    """Fit each of one chamber's `subsets`, and return its row with the fields of a SubsetFit.

    Each row's column `chosen` lists its roll calls, as records with a `rollnumber`. For a mix they
    also have their `kind` and that kind's `share`.
    """
    ids, signs, _ = unpack(ballots)
    parties = party_codes(voters, ids)

    def fit(chosen: pd.DataFrame) -> SubsetFit | None:
        mix = None
        if "share" in chosen and chosen.share.notna().all():
            weights = chosen.share / chosen.groupby("kind").share.transform("size")
            # The weights fall short of 1 when some kind was never contested.
            if weights.max() > MAX_WEIGHT + 1e-9 or weights.sum() < 1 - 1e-9:
                return None
            mix = Mix(pd.factorize(chosen.kind)[0], weights.to_numpy() / weights.min())
        votes = signs.take(chosen.rollnumber - 1, axis=1)
        return fit_subset(votes, parties, settings.min_votes[0], settings.seed[0], mix)

    fits = {
        row: found._asdict()
        for row, chosen in subsets.chosen[subsets.contested_rollcalls >= MIN_ROLLCALLS].items()
        if (found := fit(pd.DataFrame(list(chosen))))
    }
    return subsets.drop(columns="chosen").join(pd.DataFrame.from_dict(fits, orient="index"))


def fit_subset(
    signs: Signs, parties: Vector, min_votes: int, seed: int, mix: Mix | None = None
) -> SubsetFit | None:
    """Measure the members with `min_votes` votes and a tie. None if there can be no interval.

    >>> party_line = np.outer([1, 1, -1, -1], np.ones(10, np.int8))
    >>> fit_subset(party_line, np.array([7, 7, 7, 9]), min_votes=1, seed=0)[:4]
    (4, 0.5, -0.125, 2)
    """
    members = np.flatnonzero(np.count_nonzero(signs, axis=1) >= min_votes)
    votes = signs[members]
    adjacency = agreement_matrix(weighted(votes, mix.weights) if mix else votes)
    if not (is_tied := has_tie(adjacency)).any():
        return None
    matrix = modularity_matrix(adjacency if is_tied.all() else adjacency[is_tied][:, is_tied])
    guide = leading_vectors(matrix, np.random.default_rng(seed))
    communities = best_partition(matrix, guide, seed)
    maximum = modularity(matrix, communities)
    by_party = party_modularity(matrix, parties[members[is_tied]])
    limits = interval(votes[is_tied], communities, maximum, seed, mix)
    return limits and SubsetFit(len(matrix), maximum, by_party, int(communities.max()), *limits)
