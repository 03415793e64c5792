"""The network of any set of members and roll calls."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from udfs.arrays import Mask, Matrix, Signs
from udfs.ballots import ABSTAIN
from udfs.networks.agreement import agreement_matrix, has_tie
from udfs.networks.fitting import NetworkFit, fit_network
from udfs.networks.limits import MAX_MEMBERS, OVER_THE_LIMIT
from udfs.networks.resampling import interval


class SliceFit(NamedTuple):
    is_in_network: Mask
    """Per row of the signs. The other fields cover only these members."""
    adjacency: Matrix
    network: NetworkFit


def vote_signs(
    members: ArrayLike, rollcalls: ArrayLike, yeas: ArrayLike
) -> tuple[NDArray[np.int64], Signs]:
    """Turn votes, in any order, into ascending member ids and their rows of signs.

    `yeas` holds 1, 0 or ABSTAIN. A repeated vote counts once, and a yea with a nay as no vote.

    >>> vote_signs(members=[9, 4, 9], rollcalls=[1, 1, 2], yeas=[True, False, False])
    (array([4, 9]), array([[-1,  0],
           [ 1, -1]], dtype=int8))
    """
    ids, rows = np.unique(np.asarray(members, np.int64), return_inverse=True)
    numbers, columns = np.unique(np.asarray(rollcalls, np.int64), return_inverse=True)
    if len(ids) > MAX_MEMBERS:
        raise ValueError(f"The slice has {len(ids):,} {OVER_THE_LIMIT}")
    sides = np.zeros((3, len(ids), len(numbers)), np.int8)
    sides[np.asarray(yeas, np.int64), rows, columns] = 1
    return ids, np.where(sides[ABSTAIN], np.int8(ABSTAIN), sides[1] - sides[0])


def fit_slice(
    signs: Signs, min_votes: int, seed: int, self_agreement: float = 0.0
) -> SliceFit | None:
    """Fit the members with at least `min_votes` votes and a tie. None if there is no tie.

    Every column of `signs` counts, so leave the lopsided roll calls out first.
    """
    is_in_network = (signs != 0).sum(axis=1) >= min_votes
    adjacency = agreement_matrix(signs[is_in_network])
    is_tied = has_tie(adjacency)
    if not is_tied.any():
        return None
    is_in_network[is_in_network.copy()] = is_tied
    adjacency = adjacency[is_tied][:, is_tied]
    return SliceFit(is_in_network, adjacency, fit_network(adjacency, seed, self_agreement))


def slice_interval(signs: Signs, fit: SliceFit, seed: int) -> tuple[float | None, float | None]:
    """Return the 95% interval of a fitted slice's modularity. It needs five roll calls."""
    signs, network = signs[fit.is_in_network], fit.network
    limits = interval(
        signs[:, signs.any(axis=0)], network.communities, network.max_modularity, seed
    )
    return limits or (None, None)
