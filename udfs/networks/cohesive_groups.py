"""Small groups that break with their party together, on roll calls of their own."""

from collections.abc import Iterator
from math import comb
from typing import NamedTuple

import numpy as np
import scipy

from udfs.arrays import Mask, Matrix, Signs, Vector
from udfs.ballots import sides_taken
from udfs.networks.agreement import agreement_matrix
from udfs.networks.factions import MIN_FACTION_SIZE, SIGNIFICANCE, closeness

MAX_SHARE = 1 / 3
"""The largest share of the party that a group may have. A larger group is a faction."""
MAX_JOINING = 0.2
"""A roll call is a group's own only if at most this share of the rest of the party joined it."""
MIN_OWN_ROLLCALLS = 10
MIN_SUPPORT = 2 / 3
SEED_SIZES = (3, 8)
ROUNDS = 20


class CohesiveGroup(NamedTuple):
    is_member: Mask
    supports: Matrix
    """Per member of the party, the share of the group's own roll calls on which they joined it."""
    own_rollcalls: int
    support: float
    outside_support: float
    margin: float
    """How far the least support inside the group lies above the greatest outside it."""
    inside_agreement: float
    outside_agreement: float

    @property
    def verdict(self) -> str:
        """'distinct' if it stands apart from the party, and 'graded' if it shades into it."""
        # Even the members at one end of a party with no groups have some margin, and more so in a
        # small party. They reach the margin needed here in under 5% of simulations.
        needed = max(0.25, 3 / len(self.is_member) ** 0.5)
        return "distinct" if self.margin >= needed else "graded"


def cohesive_groups(signs: Signs) -> list[CohesiveGroup]:
    """Find the groups in one party's votes, largest first.

    A group's own roll calls are those on which most of it voted against nearly all the rest of
    the party, and its members are those who joined it on most of them. The search alternates
    between the two, starting from every member and their nearest colleagues.

    >>> signs = np.ones((20, 40), np.int8)
    >>> signs[:3, :12] = signs[15:, 25:] = -1
    >>> [np.flatnonzero(group.is_member).tolist() for group in cohesive_groups(signs)]
    [[15, 16, 17, 18, 19], [0, 1, 2]]
    """
    sides = sides_taken(signs)
    sides = sides * np.sign(sides.sum(axis=0))
    is_rebellion = (sides < 0).sum(axis=0) >= 2
    if MAX_SHARE * len(signs) < MIN_FACTION_SIZE or is_rebellion.sum() < MIN_OWN_ROLLCALLS:
        return []
    rebellions = sides.compress(is_rebellion, axis=1)
    dissents, assents = ((rebellions == side).astype(np.float32) for side in (-1, 1))
    all_dissents, all_cast = (sides < 0).sum(axis=1), np.count_nonzero(sides, axis=1)
    adjacency = agreement_matrix(signs)
    found = []
    for is_member, joined, cast, is_own in _settle(_seeds(dissents, assents), dissents, assents):
        hits, trials = joined[is_member].sum(), cast[is_member].sum()
        if is_own.sum() < MIN_OWN_ROLLCALLS or hits / trials < MIN_SUPPORT:
            continue
        supports = joined / np.maximum(cast, 1)
        group = CohesiveGroup(
            is_member,
            supports,
            int(is_own.sum()),
            float(hits / trials),
            float(joined[~is_member].sum() / max(cast[~is_member].sum(), 1)),
            float(supports[is_member].min() - supports[~is_member].max()),
            *np.mean(closeness(adjacency, is_member), axis=1).tolist(),
        )
        # Members who often dissent will sometimes do so together by chance. So the group must also
        # beat `habit`, its members' rate of dissent on the other roll calls.
        habit = all_dissents[is_member].sum() - (dissents[is_member] @ is_own).sum()
        habit /= max(all_cast[is_member].sum() - trials, 1)
        hits, trials = hits / is_member.sum(), trials / is_member.sum()
        chance = scipy.special.betainc(hits, trials - hits + 1, max(group.outside_support, habit))
        if group.inside_agreement > group.outside_agreement and chance <= SIGNIFICANCE / comb(
            len(signs), MIN_FACTION_SIZE
        ):
            found.append(group)
    return sorted(_without_overlaps(found), key=lambda group: -group.is_member.sum())


def _seeds(dissents: Matrix, assents: Matrix) -> Mask:
    """Put each member with the colleagues whose departures from the party are most like theirs."""
    cast = dissents + assents
    departures = dissents - cast * dissents.sum(axis=0) / cast.sum(axis=0)
    likeness = departures @ departures.T
    lengths = np.diag(likeness)
    likeness = likeness / np.sqrt(lengths + lengths.mean())
    np.fill_diagonal(likeness, np.inf)
    places = np.argsort(np.argsort(-likeness, axis=1, kind="stable"), axis=1)
    return np.vstack([places < size for size in SEED_SIZES])


def _settle(
    groups: Mask, dissents: Matrix, assents: Matrix
) -> Iterator[tuple[Mask, Vector, Vector, Mask]]:
    """Replace each group by those who join it on most of its roll calls, until nothing changes.

    Yields each group that has settled, with its `_records`.
    """
    seen: set[bytes] = set()
    for _ in range(ROUNDS):
        sizes = groups.sum(axis=1)
        groups = groups[(sizes >= MIN_FACTION_SIZE) & (sizes <= MAX_SHARE * len(dissents))]
        new = {key: group for group in groups if (key := group.tobytes()) not in seen}
        if not new:
            break
        seen.update(new)
        before = np.array(list(new.values()))
        joined, cast, is_own = _records(before, dissents, assents)
        groups = 2 * joined > cast
        for row in np.flatnonzero((groups == before).all(axis=1)):
            yield before[row], joined[row], cast[row], is_own[row]


def _records(groups: Mask, dissents: Matrix, assents: Matrix) -> tuple[Matrix, Matrix, Mask]:
    """Count, by group and member, the group's own roll calls that they joined and that they cast.

    Also mark those roll calls. A member's own vote has no say in which ones they are judged on.
    """
    members = groups.astype(np.float32)
    against, along = members @ dissents, members @ assents
    joining = dissents.sum(axis=0) - against
    is_alone = joining <= MAX_JOINING * (joining + assents.sum(axis=0) - along)

    def is_own(against: Matrix, along: Matrix) -> Mask:
        return is_alone & (against > along) & (against >= 2)

    own = is_own(against, along)
    joined = np.where(groups, is_own(against - 1, along) @ dissents.T, own @ dissents.T)
    stayed = np.where(groups, is_own(against, along - 1) @ assents.T, own @ assents.T)
    return joined, joined + stayed, own


def _without_overlaps(groups: list[CohesiveGroup]) -> list[CohesiveGroup]:
    """Of groups that overlap, keep the strongest.

    The exception is a distinct group inside a wing of over twice its size, where both are kept.
    """

    def strength(group: CohesiveGroup) -> tuple[bool, float]:
        return group.verdict == "distinct", group.own_rollcalls * group.is_member.sum()

    kept: list[CohesiveGroup] = []
    for group in sorted(groups, key=strength, reverse=True):
        if all(
            not (other.is_member & group.is_member).any()
            or (other.verdict == "distinct" and 2 * other.is_member.sum() < group.is_member.sum())
            for other in kept
        ):
            kept.append(group)
    return kept
