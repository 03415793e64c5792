"""Where each chamber's newest term ranks. The build's summary and the report both say this."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection

from loaders.engine import parts
from warehouse.report.legislature import Legislature
from warehouse.report.words import listed, ordinal

QUERY = (Path(__file__).parent / "sql" / "standings.sql").read_text(encoding="utf-8").strip()
# A term's first few votes are often on pure party lines.
MIN_ROLLCALLS = 20


class Figure(NamedTuple):
    value: float
    low: float | None
    high: float | None

    def is_clearly_above(self, other: "Figure") -> bool:
        return self.low is not None and other.high is not None and self.low > other.high


@dataclass(frozen=True)
class Standing:
    """One measure of one term, against the earlier terms of its chamber."""

    congress: int
    figure: Figure
    rivals: dict[int, Figure]
    is_so_far: bool

    @property
    def rank(self) -> int:
        return 1 + sum(rival.value > self.figure.value for rival in self.rivals.values())

    @property
    def among(self) -> int:
        return len(self.rivals) + 1

    @property
    def clearly_above(self) -> int:
        return sum(self.figure.is_clearly_above(rival) for rival in self.rivals.values())

    @property
    def clearly_below(self) -> int:
        return sum(rival.is_clearly_above(self.figure) for rival in self.rivals.values())

    @property
    def too_close(self) -> int:
        undecided = len(self.rivals) - self.clearly_above - self.clearly_below
        return 0 if self.figure.low is None else undecided

    @property
    def field(self) -> str:
        """Return what follows a Congress's rank: the point of comparison, and who is not in it."""
        missing = spans(set(range(1, self.congress)) - self.rivals.keys())
        point = " at the same point of their terms" * self.is_so_far
        return point + f" (missing: {missing})" * bool(missing)


@dataclass(frozen=True)
class Newest:
    chamber: str
    congress: int
    contested_rollcalls: int
    as_voted: Standing
    like_for_like: Standing | None
    legislation: Standing | None

    @property
    def so_far(self) -> str:
        return " so far" * self.as_voted.is_so_far

    @property
    def why_unranked(self) -> str:
        """Return a clause that says so, or nothing if it has a rank or is simply alone."""
        if self.contested_rollcalls < MIN_ROLLCALLS:
            return "too few roll calls to rank"
        if self.as_voted.is_so_far and not self.as_voted.rivals:
            return "ranking it needs earlier Congresses with dates, at depth standard"
        return ""

    @property
    def disagreement(self) -> str:
        """Name the Congresses that the two measures put on opposite sides of this one.

        A swing within the margin of error only reorders Congresses that are level.
        """
        voted, like = self.as_voted, self.like_for_like
        if like is None or voted.figure.high is None:
            return ""
        margin = voted.figure.high - voted.figure.value
        reversed_by_side: dict[bool, list[int]] = {}
        for congress in like.rivals.keys() & voted.rivals.keys():
            before, after = (s.figure.value - s.rivals[congress].value for s in (voted, like))
            if before * after < 0 and abs(after - before) > margin:
                reversed_by_side.setdefault(after > 0, []).append(congress)
        sides = ("below", "above")
        clauses = "; ".join(
            f"as voted it is {sides[not is_above]} {spans(congresses)}, "
            f"but like for like it is {sides[is_above]}"
            for is_above, congresses in sorted(reversed_by_side.items())
        )
        return clauses and f"The two disagree, because the mix of votes changed: {clauses}."


def standings(connection: DuckDBPyConnection) -> list[Newest]:
    rows = connection.execute(QUERY).fetchall()
    return [_newest(list(history)) for _, history in groupby(rows, lambda row: row[0])]


def _newest(history: list[Any]) -> Newest:
    *earlier, (chamber, congress, is_so_far, rollcalls, *figures) = history

    def standing(measure: int) -> Standing:
        rivals = {
            rival: Figure(*theirs[measure])
            for _, rival, _, count, *theirs in earlier
            if min(count, rollcalls) >= MIN_ROLLCALLS and theirs[measure][0] is not None
        }
        return Standing(congress, Figure(*figures[measure]), rivals, is_so_far)

    others = (None if figures[measure][0] is None else standing(measure) for measure in (1, 2))
    return Newest(chamber, congress, rollcalls, standing(0), *others)


def unmeasured(connection: DuckDBPyConnection) -> list[str]:
    """Name the chambers that are newer than any with a standing, and say why they have none."""
    rows = connection.execute("""
        select chamber, congress, is_partial
        from polarization
        inner join terms using (congress)
        where not is_special
        qualify congress > coalesce(
            max(congress) filter (where max_modularity is not null and not is_partial)
                over (partition by chamber),
            0
        )
        order by chamber, congress
    """).fetchall()
    body, notes = Legislature.read(connection), []
    for chamber, own in groupby(rows, lambda row: row[0]):
        *_, (_, congress, is_partial) = own
        why = "only in part, and is left out of ranks"
        why = f" {why}" if is_partial else ", but its votes give no network to measure"
        name = body.chamber(SimpleNamespace(congress=congress, chamber=chamber))
        notes.append(f"The {name} is loaded{why}.")
    return notes


def spans(congresses: Iterable[int]) -> str:
    """Name Congresses in runs.

    >>> spans([3, 101, 102, 103, 1])
    'the 1st, 3rd and 101st-103rd'
    """
    names = re.sub(r"\d+", lambda number: ordinal(int(number[0])), parts.spans(congresses))
    return names and f"the {listed(names.split(', '))}"
