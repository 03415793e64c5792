"""How another legislature's files load: in bundles, each all there is of its terms' chambers."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from duckdb import DuckDBPyConnection

from loaders.engine.family import Family, Files, LoadPlan, Progress
from loaders.engine.faults import Fault, Shortfall
from loaders.engine.inserting import insert_sources
from loaders.engine.parts import Part
from loaders.engine.planning import find_files
from loaders.engine.record import Reading, Record, Registry, Source
from loaders.errors import LoadError, refusal
from loaders.legislatures import finding
from loaders.legislatures.adapter import Bundle
from loaders.legislatures.codes import listed
from loaders.legislatures.options import Options
from loaders.reading.files import on_disk
from loaders.reading.layout import Layout
from loaders.reading.recognition import heading_key

_EXPECTED = (
    "Expected a publisher's files, a long table with the columns member, rollcall and vote, or a "
    "wide one with member and a column for each roll call. docs/guide/legislatures.md lists them."
)


@dataclass
class OtherLegislature(Family):
    registry: Registry
    finder: finding.Finder
    legislature: str
    is_named: bool = False
    """Whether the name was given this time, and not just remembered."""
    given: Options = field(default_factory=Options)

    def sort(self, files: Iterable[Path], plan: LoadPlan, record: Record) -> None:
        layouts, options, ids = {}, {}, record.new_ids()
        for path in files:
            told, options[path] = len(plan.notes), self.given.over(_remembered(record, path))
            if layout := self.finder.recognise(path, options[path].columns, plan.notes):
                layouts[path] = layout
            elif len(plan.notes) == told:
                plan.unrecognised.append(path)
        bundles = [
            finding.bundle(next(ids), adapter, own, options[next(iter(own))])
            for adapter, own in self.finder.gather(layouts)
        ]
        self._require_use(bundles)
        unused = {b.path.with_name(name) for b in bundles for name in b.adapter.unused}
        plan.unrecognised = [path for path in plan.unrecognised if path not in unused]

        sources: list[Source] = list(bundles)
        bundled = {path for bundle in bundles for path in bundle.files}
        for path, layout in layouts.items():
            if layout.kind in self.finder.standalone and (bundles or record.readings):
                sources.append(Source.of(next(ids), path, layout))
            elif path not in bundled:
                plan.notes.append(
                    f"Passed over {path}, which is read only together with its votes."
                )
        for source in sources:
            if twin := next(self._twins(source, plan, record), None):
                plan.unchanged[twin.id] = source.path
            else:
                plan.sources.append(source)
        in_force = {Options.from_json(source.options).to_json() for source in plan.sources}
        for text in sorted(filter(None, in_force - {self.given.to_json()})):
            plan.notes.append(f"Reading with {Options.from_json(text)}, as remembered.")

    def _require_use(self, bundles: list[Bundle]) -> None:
        """Refuse an option that would do nothing, since it must be a mistake."""
        for bundle in bundles:
            if self.given.codes and not bundle.adapter.takes_codes:
                raise bundle.refusal(
                    f"{bundle.adapter.name}'s codes are known, so leave out --codes."
                )
        tables = [bundle for bundle in bundles if bundle.adapter.is_plain_table]
        found = {heading_key(h) for table in tables for h in table.files[table.path].header}
        if bundles and (absent := [h for h in self.given.columns if heading_key(h) not in found]):
            first = (tables or bundles)[0]
            raise first.refusal(
                f"--columns names {listed(absent)}, which no long or wide table has. The headings "
                f"here are {listed(first.files[first.path].header, 30)}."
            )

    def _twins(self, source: Source, plan: LoadPlan, record: Record) -> Iterator[Reading]:
        """Yield the earlier readings that reading this source again would only repeat."""
        for reading in record.readings.values():
            if (
                reading.sha256 == source.sha256
                and reading.covers(plan.congresses)
                and (not self.given or reading.options == source.options)
                # A download that was passed over for a later one offers nothing.
                and (reading.offers or not plan.allow_fewer)
                and all(map(record.holds, plan.wanted(reading.offers)))
            ):
                yield reading

    def expected(self, plan: LoadPlan) -> str:
        return " ".join([*plan.notes[:3], self.finder.advise(plan.unrecognised) or _EXPECTED])

    def find_again(self, reading: Reading, record: Record) -> Source | None:
        # A bundle loads whole, which would bring back what was unloaded or replaced since.
        if reading.limit or not all(map(record.holds, reading.offers)):
            return None
        path, options = Path(reading.path), Options.from_json(reading.options)
        layouts: dict[Path, Layout] = {}
        is_packed = on_disk(path) != path
        for file in find_files(
            [on_disk(path)] if is_packed else [*filter(Path.is_file, path.parent.iterdir())]
        ):
            with suppress(LoadError):
                layout = file.parent == path.parent and self.finder.recognise(
                    file, options.columns, []
                )
                if layout and (file == path or not self.finder.adapter_of(layout)):
                    layouts[file] = layout
        for adapter, files in self.finder.gather(layouts):
            # An earlier reader may have taken fewer of the companions.
            for count in range(len(files), 0, -1):
                fewer = dict(list(files.items())[:count])
                if finding.bundle(reading.id, adapter, fewer, options).sha256 == reading.sha256:
                    return finding.bundle(reading.id, adapter, files, options)
        return None

    def insert(
        self, connection: DuckDBPyConnection, plan: LoadPlan, progress: Progress
    ) -> tuple[list[str], list[Shortfall]]:
        # Imported here because a load with nothing to read should not wait for Arrow.
        from loaders.legislatures.bundles import load_bundles

        notes: list[str] = []
        losses: list[Shortfall] = []
        if bundles := [source for source in plan.sources if isinstance(source, Bundle)]:
            notes, losses = load_bundles(connection, bundles, plan, self.is_named, progress)
        if single := [source for source in plan.sources if not isinstance(source, Bundle)]:
            notes += insert_sources(connection, single, plan.congresses, progress)
        return notes, losses

    def faults(
        self, connection: DuckDBPyConnection, files: Files, read: Mapping[Part, Source]
    ) -> Iterator[Fault]:
        """Find a government or topics that name a party or chamber which their term lacks."""
        for table, term, name, what, known in connection.execute("""
            select
                'governments', term, term::varchar,
                concat_ws(' in ', government, governments.chamber),
                string_agg(distinct party_name || ' in ' || parties.chamber, ', ')
            from raw.governments
            inner join raw.terms on term = terms.congress
            left join raw.parties on term = parties.congress
            group by term, government, governments.chamber
            having count(*) filter (
                lower(government) = lower(party_name)
                and parties.chamber = coalesce(governments.chamber, parties.chamber)
            ) = 0
            union all
            select 'topics', congress, given || '/' || scheme, given, string_agg(chamber, ', ')
            from (select distinct congress, chamber as given, scheme from raw.topics)
            inner join (select distinct congress, chamber from raw.rollcalls) using (congress)
            group by congress, given, scheme
            having count(*) filter (given = chamber) = 0
            order by all
        """).fetchall():
            part = Part(table, term if table == "topics" else 0, name)
            names = ", ".join(sorted((known or "no parties").split(", ")))
            yield Fault(
                part, refusal(f"term {term} has no {what}. It has {names}.", str(files[part]))
            )


def _remembered(record: Record, path: Path) -> Options:
    """Return the options that this file was last read with or, for a new file, any was."""
    readings = [reading for reading in record.readings.values() if reading.options]
    latest = max(readings, key=lambda r: (r.path == str(path.absolute()), r.id), default=None)
    return Options.from_json(latest.options if latest else None)
