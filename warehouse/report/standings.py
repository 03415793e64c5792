"""Where each chamber's newest term ranks. The build's summary and the report both say this."""

from dataclasses import dataclass
from itertools import groupby
from pathlib import Path
from types import SimpleNamespace
from typing import Any, NamedTuple

from duckdb import DuckDBPyConnection

from warehouse.report.legislature import Legislature
from warehouse.report.words import ordinal, plural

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

    body: Legislature
    chamber: str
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
        """Say what the rank is among. Only Congress numbers its terms so that a gap shows."""
        body, first = self.body, min(self.rivals)
        since = range(first, self.congress) if body.is_congress else ()
        missing = body.name_terms(set(since) - self.rivals.keys())
        measured = "" if body.is_congress and not missing else " measured"
        return (
            f"the {self.among} {body.peers(self.chamber)}{measured} since {body.when(first)}"
            + " at the same point of their terms" * self.is_so_far
            + f" (missing: {missing})" * bool(missing)
        )

    @property
    def in_words(self) -> str:
        most = "most" if self.rank == 1 else f"{ordinal(self.rank)} most"
        doubt = f", though too close to call with {plural(self.too_close, 'other')}"
        return f"the {most} polarized of {self.field}" + doubt * bool(self.too_close)


@dataclass(frozen=True)
class Newest:
    name: str
    chamber: str
    congress: int
    contested_rollcalls: int
    is_too_short: bool
    as_voted: Standing
    like_for_like: Standing | None
    legislation: Standing | None

    @property
    def so_far(self) -> str:
        return " so far" * self.as_voted.is_so_far

    @property
    def verdict(self) -> str:
        """Say how it ranks, or why it has no rank."""
        voted, like = self.as_voted, self.like_for_like
        if not voted.rivals:
            return f"It is not ranked, because {self._why_unranked}."
        if not (like and like.rivals):
            return f"The {self.name} is{self.so_far} {voted.in_words}."
        return (
            f"Like for like, the {self.name} is{self.so_far} {like.in_words}. "
            f"As voted, it is {voted.in_words}."
        )

    @property
    def _why_unranked(self) -> str:
        if self.is_too_short:
            return "it has too few roll calls"
        point = " at the same point of its term" * self.as_voted.is_so_far
        return f"no earlier {self.as_voted.body.noun} is measured{point}"

    @property
    def disagreement(self) -> str:
        """Name the terms that the two measures put on opposite sides of this one.

        A swing within the margin of error only reorders terms that are level.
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
            f"as voted it is {sides[not is_above]} {voted.body.name_terms(congresses)}, "
            f"but like for like it is {sides[is_above]}"
            for is_above, congresses in sorted(reversed_by_side.items())
        )
        return clauses and f"The two disagree, because the mix of votes changed: {clauses}."


def standings(connection: DuckDBPyConnection) -> list[Newest]:
    body, rows = Legislature.read(connection), connection.execute(QUERY).fetchall()
    return [_newest(body, list(history)) for _, history in groupby(rows, lambda row: row[0])]


def _newest(body: Legislature, history: list[Any]) -> Newest:
    *earlier, (chamber, congress, is_so_far, is_comparable, rollcalls, *figures) = history
    is_too_short = rollcalls < MIN_ROLLCALLS or not (is_comparable or is_so_far)

    def standing(measure: int) -> Standing:
        rivals = {
            rival: Figure(*theirs[measure])
            for _, rival, _, _, count, *theirs in earlier
            if not is_too_short and count >= MIN_ROLLCALLS and theirs[measure][0] is not None
        }
        return Standing(body, chamber, congress, Figure(*figures[measure]), rivals, is_so_far)

    name = body.chamber(SimpleNamespace(congress=congress, chamber=chamber))
    others = (None if figures[measure][0] is None else standing(measure) for measure in (1, 2))
    return Newest(name, chamber, congress, rollcalls, is_too_short, standing(0), *others)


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
        name = body.chamber(SimpleNamespace(congress=congress, chamber=chamber))
        notes.append(
            f"The data has only part of the {name}, so it is left out of ranks."
            if is_partial
            else f"The votes of the {name} give no network to measure."
        )
    return notes
