"""Which members and roll calls can be put on one scale."""

import numpy as np

from udfs.arrays import Mask, Signs
from udfs.ballots import ABSTAIN, has_abstentions

MIN_VOTES = 20
# Across fewer members than this, one part of a scale could be stretched or mirrored freely.
BRIDGES = 3
UNSCALED = f"Fewer than {MIN_VOTES} contested votes, or too few shared with those scaled."


class UnscalableError(ValueError):
    """The votes do not determine a scale. The message says why."""


def two_way_choices(signs: Signs) -> Signs:
    """If anyone abstained, turn each roll call into two choices, as a sequential model does.

    The first is whether to join the larger of the yeas and the nays, and keeps the roll call's
    column. Those who do not join then choose between abstaining and opposing, in columns added at
    the end. No vote counts twice, so intervals keep their width. 1 is always towards yea.

    >>> two_way_choices(np.array([[1], [1], [ABSTAIN], [-1], [0]], np.int8)).tolist()
    [[1, 0], [1, 0], [-1, 1], [-1, -1], [0, 0]]
    """
    if not has_abstentions(signs):
        return signs
    larger = np.where((signs == 1).sum(axis=0) >= (signs == -1).sum(axis=0), 1, -1)
    first = np.where(signs == ABSTAIN, -larger, signs)
    second = np.where(signs == ABSTAIN, larger, signs * (signs != larger))
    return np.hstack([first, second]).astype(np.int8)


def scalable(signs: Signs, min_members: int) -> tuple[Mask, Mask]:
    """Return the largest linked set of members with enough votes, and the roll calls that split it.

    Raises UnscalableError if it has fewer than `min_members`.
    """
    members = np.ones(len(signs), dtype=bool)
    while members.sum() >= min_members:
        rollcalls = np.abs(signs[members].sum(axis=0)) < np.abs(signs[members]).sum(axis=0)
        kept = _largest_linked((signs[:, rollcalls] != 0) & members[:, None])
        if (kept == members).all():
            return members, rollcalls
        members = kept
    raise UnscalableError(
        f"Fewer than {min_members} members cast {MIN_VOTES} or more contested votes."
    )


def _largest_linked(is_cast: Mask) -> Mask:
    """Grow sets from a roll call's voters: placed members place roll calls, which place members."""
    is_active = is_cast.sum(axis=1) >= MIN_VOTES
    cast = (is_cast & is_active[:, None]).astype(np.float32)
    turnout = cast.sum(axis=0)
    largest, is_open = np.zeros(len(cast), dtype=bool), turnout >= BRIDGES
    while is_open.any() and largest.sum() < is_active.sum() / 2:
        # Start from a roll call of median turnout. The best attended one might be the only one that
        # two separate groups share, and would wrongly join them.
        seeds = np.flatnonzero(is_open)
        seed = seeds[np.argsort(turnout[seeds], kind="stable")[len(seeds) // 2]]
        members = cast[:, seed] > 0
        while True:
            rollcalls = members.astype(np.float32) @ cast >= BRIDGES
            grown = members | (cast @ rollcalls.astype(np.float32) >= MIN_VOTES)
            if (grown == members).all():
                break
            members = grown
        is_open &= ~rollcalls
        largest = max(largest, members, key=np.count_nonzero)
    return largest
