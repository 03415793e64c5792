"""How the files of Congress load: each by itself, as the parts that it holds."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from duckdb import DuckDBPyConnection

from loaders.engine.family import Family, Files, LoadPlan, Progress
from loaders.engine.faults import Fault, Shortfall
from loaders.engine.inserting import insert_sources
from loaders.engine.parts import Part, choose
from loaders.engine.record import Reading, Record, Registry, Source
from loaders.errors import OTHER_LEGISLATURE
from loaders.reading.files import stamp_of
from loaders.reading.layout import Layout
from loaders.sources.voteview import coverage
from loaders.sources.voteview.members import Presidency, complete_members
from loaders.sources.voteview.recognition import VOTEVIEW_NAME, Recogniser


@dataclass
class Congress(Family):
    registry: Registry
    recognise: Recogniser
    is_of_another: Callable[[Path], bool]
    """Whether a file holds votes in the layout of another legislature."""
    presidencies: Sequence[Presidency] = ()
    lists_everyone = True

    def sort(self, files: Iterable[Path], plan: LoadPlan, record: Record) -> None:
        by_stamp, by_hash = {}, defaultdict(list)
        for reading in record.readings.values():
            if reading.covers(plan.congresses):
                by_stamp[reading.path, reading.stamp] = reading
                by_hash[reading.sha256].append(reading)
        ids = record.new_ids()

        for path in files:
            told = len(plan.notes)
            if known := by_stamp.get((str(path.absolute()), stamp_of(path))):
                plan.unchanged[known.id] = path
            elif not (layout := self.recognise(path, plan.notes)):
                if len(plan.notes) == told:
                    plan.unrecognised.append(path)
            elif not _is_other_congress(path, layout, plan.congresses):
                source = Source.of(next(ids), path, layout)
                twins = [r for r in by_hash[source.sha256] if _reads_alike(layout, r)]
                own = [r for r in twins if r.path == str(path.absolute())]
                if twins:
                    plan.unchanged[(own or twins)[0].id] = path
                else:
                    plan.sources.append(source)

        # A known file is read again if another has since replaced something that it supplies.
        offers = [o for id in plan.unchanged for o in plan.wanted(record.readings[id].offers)]
        for offer in choose(offers, plan.unchanged).values():
            if not record.holds(offer) and (stale := plan.unchanged.pop(offer.source_id, None)):
                layout = self.recognise(stale)
                assert layout, "it was recognised when it was first read"
                plan.sources.append(Source.of(next(ids), stale, layout))

    def expected(self, plan: LoadPlan) -> str:
        if plan.notes:
            return " ".join(plan.notes[:3])
        if path := next(filter(self.is_of_another, plan.unrecognised), None):
            return f"{path} is not in Voteview's layout. {OTHER_LEGISLATURE}"
        return (
            "Expected Voteview's files, such as S118_votes.csv and S118_members.csv, or official, "
            f"topics, election, people or economy files. {OTHER_LEGISLATURE}"
        )

    def find_again(self, reading: Reading, record: Record) -> Source | None:
        layout = self.recognise(path := Path(reading.path))
        if not layout or layout.kind is not reading.kind:
            return None
        source = Source.of(reading.id, path, layout)
        return source if source.sha256 == reading.sha256 else None

    def insert(
        self, connection: DuckDBPyConnection, plan: LoadPlan, progress: Progress
    ) -> tuple[list[str], list[Shortfall]]:
        return insert_sources(connection, plan.sources, plan.congresses, progress), []

    def faults(
        self, connection: DuckDBPyConnection, files: Files, read: Mapping[Part, Source]
    ) -> Iterable[Fault]:
        return chain(
            coverage.strangers(connection, files),
            coverage.unlisted_voters(connection, files, read),
            coverage.misordered_ord_files(connection, files),
        )

    def shortfalls(self, connection: DuckDBPyConnection) -> Iterable[Shortfall]:
        return coverage.shortfalls(connection)

    def complete(self, connection: DuckDBPyConnection) -> None:
        complete_members(connection, self.presidencies)


def _is_other_congress(path: Path, layout: Layout, congresses: Collection[int] | None) -> bool:
    """Spare reading a file whose name and first row agree on one unwanted Congress."""
    named = VOTEVIEW_NAME.fullmatch(path.name)
    if congresses is None or not named or not named["congress"] or not layout.kind.is_by_congress:
        return False
    congress = int(named["congress"])
    position = layout.positions.get("congress", 0)
    return congress not in congresses and layout.first_row[position:][:1] == (str(congress),)


def _reads_alike(layout: Layout, reading: Reading) -> bool:
    """Return whether an unchanged file would give the same rows as when it was last read.

    It would not if more is now read from it, or if its name says which part it holds and has
    changed.
    """
    if layout.named_part:
        return all(offer.part.name == layout.named_part for offer in reading.offers)
    return layout.label == reading.label
