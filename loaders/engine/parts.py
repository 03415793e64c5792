"""Parts, the units that a load replaces, and which file supplies each when several hold it."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from loaders.errors import refusal
from loaders.kinds import Kind

Place = tuple[int, str]
"""A Congress and one of its chambers."""


class Part(NamedTuple):
    table: str
    congress: int
    """Zero in the tables that are not cut by Congress."""
    name: str
    """A year, a bioguide id or a chamber. A slash after a chamber names one part of it."""

    @property
    def place(self) -> str:
        chamber, _, subpart = self.name.partition("/")
        place = f"{chamber} {self.congress}" + f" ({subpart})" * bool(subpart)
        return place if self.congress else self.name

    @property
    def key(self) -> Place:
        return self.congress, self.name.partition("/")[0]


@dataclass(frozen=True)
class Offer:
    """A part as one file holds it."""

    part: Part
    kind: Kind
    """The kind that the part's table stores."""
    source_id: int
    row_count: int
    digest: str
    rank: int
    """Of files that hold the same part, the one of highest rank supplies it. A fallback has 0."""

    @property
    def is_shared(self) -> bool:
        return bool(re.fullmatch(self.kind.shared_parts, self.part.name))

    def __str__(self) -> str:
        return f"the {self.kind.name} of {self.part.place}"


def choose(offers: Iterable[Offer], paths: Mapping[int, object]) -> dict[Part, Offer]:
    """Pick each part's supplier by rank. Refuse equals that disagree."""
    by_part = defaultdict(list)
    for offer in offers:
        by_part[offer.part].append(offer)
    chosen = {}
    for part, rivals in by_part.items():
        best = max(rivals, key=lambda o: (o.rank, o.row_count, o.digest, o.source_id))
        for rival in rivals:
            if rival.digest != best.digest and rival.rank == best.rank and not best.is_shared:
                raise refusal(
                    f"{paths[best.source_id]} ({best.row_count:,} rows) and "
                    f"{paths[rival.source_id]} ({rival.row_count:,} rows) conflict: they differ on "
                    f"{best}. Leave one out, or load them one after the other, the better one last."
                )
        chosen[part] = best
    return chosen


def spans(numbers: Iterable[int]) -> str:
    """Write numbers as ranges.

    >>> spans([5, 1, 2, 3])
    '1-3, 5'
    """
    runs = groupby(enumerate(sorted(set(numbers))), lambda pair: pair[1] - pair[0])
    members = ([number for _, number in run] for _, run in runs)
    return ", ".join(f"{run[0]}-{run[-1]}" if run[1:] else str(run[0]) for run in members)


def brief_spans(numbers: Iterable[int], limit: int = 5) -> str:
    """Write the first few ranges.

    >>> brief_spans([1, 2, 4, 6], limit=2)
    '1-2, 4 and others'
    """
    ranges = spans(numbers).split(", ")
    return ", ".join(ranges[:limit]) + " and others" * (len(ranges) > limit)


def describe(parts: Iterable[Part]) -> str:
    """Name parts briefly: 'House 1-117; Senate 90', '1946, 1948' or '538 people'."""
    congresses, years, people = defaultdict(set), set(), 0
    for part in parts:
        if part.congress:
            congresses[part.key[1]].add(part.congress)
        elif part.name.isdecimal():
            years.add(int(part.name))
        else:
            people += 1
    phrases = [f"{chamber} {spans(numbers)}" for chamber, numbers in sorted(congresses.items())]
    return "; ".join(filter(None, [*phrases, spans(years), f"{people:,} people" * bool(people)]))
