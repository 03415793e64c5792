"""Chains of groups through time, linked by the people they share."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

MEMORY = 5
"""A bloc last seen more than this many Congresses ago has ended."""
MIN_OVERLAP = 0.4
"""Above the 1/3 that two halves of a chamber share by chance, below the 1/2 that the larger part
of a split keeps."""


class Group(NamedTuple):
    """A community or faction of one chamber in one Congress."""

    congress: int
    name: str
    """Unique over all Congresses."""
    label: str
    people: frozenset[str]


def link_groups(groups: Iterable[Group]) -> dict[str, str]:
    """Map each group's name to that of the group that founded its bloc.

    A group continues a recent bloc with the same label if their overlap, the Jaccard index over
    the people who sat in both Congresses, is high enough. A bloc takes one group a Congress, best
    match first. Links look only backward, so a later Congress never changes them.

    >>> first, second = frozenset("xyz"), frozenset("yzw")
    >>> link_groups([Group(1, "a", "Whig", first), Group(2, "b", "Whig", second)])
    {'a': 'a', 'b': 'a'}
    """
    founders: dict[str, str] = {}
    latest: dict[str, Group] = {}
    seated: dict[int, set[str]] = defaultdict(set)
    for congress, same_congress in groupby(sorted(groups), key=lambda group: group.congress):
        current = list(same_congress)
        seated[congress].update(*(group.people for group in current))
        latest = {bloc: last for bloc, last in latest.items() if congress - last.congress <= MEMORY}
        matches = [
            (-weight, group.name, bloc)
            for group in current
            for bloc, last in latest.items()
            if (weight := _match(last, group, seated))
        ]
        continued = set()
        for _, name, bloc in sorted(matches):
            if name not in founders and bloc not in continued:
                founders[name] = bloc
                continued.add(bloc)
        for group in current:
            latest[founders.setdefault(group.name, group.name)] = group
    return founders


def _match(earlier: Group, later: Group, seated: dict[int, set[str]]) -> float:
    shared = len(earlier.people & later.people)
    if not shared or earlier.label != later.label:
        return 0
    either = (earlier.people & seated[later.congress]) | (later.people & seated[earlier.congress])
    overlap = shared / len(either)
    # Weight by the people shared. By overlap alone, a bloc from long ago with a few survivors would
    # be a better match than one that shares most of its members with the last Congress.
    return shared * overlap if overlap >= MIN_OVERLAP else 0
