"""Find the files under the user's paths, and which of them need reading."""

import hashlib
import os
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count, filterfalse
from pathlib import Path

from duckdb import DuckDBPyConnection

from loaders import elections, voteview
from loaders.engine.parts import Offer, Part, Place, choose, spans
from loaders.engine.record import Reading, Source, read_record
from loaders.engine.rereading import find_again
from loaders.errors import OTHER_LEGISLATURE, LoadError, refusal
from loaders.legislatures import finding, read_legislature
from loaders.legislatures.adapter import Bundle
from loaders.legislatures.codes import Codes, parse_codes, spell
from loaders.limits import MAX_NAME_LENGTH
from loaders.reading.files import close_archives, hash_and_size, stamp_of, unpacked
from loaders.reading.layout import Layout, plain
from loaders.reading.recognition import VOTEVIEW_NAME, recognise


@dataclass
class Downloads:
    """Files that the user did not choose and cannot mend, so that a fault in one stops less."""

    paths: list[Path] = field(default_factory=list)
    chambers: dict[Path, Place] = field(default_factory=dict)
    """The files whose fault holds back their chamber."""
    optional: set[Path] = field(default_factory=set)
    """The files that a load can do without."""
    notes: list[str] = field(default_factory=list)


@dataclass
class LoadPlan:
    congresses: frozenset[int] | None
    allow_fewer: bool
    sources: list[Source] = field(default_factory=list)
    """The files to read."""
    unchanged: dict[int, Path] = field(default_factory=dict)
    """The files that would change nothing, by source id."""
    unrecognised: list[Path] = field(default_factory=list)
    rereads: list[Source] = field(default_factory=list)
    """Loaded files, not given this time, whose reader has changed since."""
    notes: list[str] = field(default_factory=list)
    """What the user should know even if nothing is loaded, a line each."""
    downloads: Downloads = field(default_factory=Downloads)
    legislature: str | None = None
    """Its name, unless it is Congress."""
    is_named: bool = False
    """Whether the name was given this time, and not just remembered."""

    @property
    def limit(self) -> str:
        return f"{'terms' if self.legislature else 'Congresses'} {spans(self.congresses or ())}"

    @property
    def is_empty(self) -> bool:
        return not self.sources and not self.rereads

    def wanted(self, offers: Sequence[Offer]) -> list[Offer]:
        """Keep the offers within the chosen Congresses, and those not cut by Congress."""
        if self.congresses is None:
            return list(offers)
        return [o for o in offers if not o.part.congress or o.part.congress in self.congresses]


def plan_load(
    connection: DuckDBPyConnection,
    paths: Sequence[Path],
    congresses: Collection[int] | None = None,
    allow_fewer: bool = False,
    legislature: str | None = None,
    codes: str | None = None,
) -> LoadPlan:
    """Recognise and hash the files under `paths`. This writes nothing."""
    plan = LoadPlan(None if congresses is None else frozenset(congresses), allow_fewer)
    readings, current = read_record(connection)
    plan.legislature, plan.is_named = legislature_for(connection, legislature), bool(legislature)
    if codes is not None and not (plan.legislature and paths):
        raise refusal("--codes is for a table of votes: give it a PATH and --legislature NAME.")
    try:
        if plan.legislature:
            _sort_bundles(
                paths, plan, readings, current, {} if codes is None else parse_codes(codes)
            )
        else:
            _sort_files(paths, plan, readings, current)
        _refuse_mixing(plan.sources, list(readings.values()))
        _require_input(paths, plan)
        _find_outdated(plan, readings, current)
    except OSError as error:
        raise refusal(f"cannot be read ({error.strerror}).", error.filename) from error
    finally:
        close_archives()
    return plan


def legislature_for(connection: DuckDBPyConnection, given: str | None) -> str | None:
    """Return the name under which a load goes, or None for Congress. Refuse a second name."""
    is_empty = not connection.execute("from meta.sources limit 1").fetchall()
    held = None if is_empty else getattr(read_legislature(connection), "name", None)
    if given is None:
        return held
    name: str | None = " ".join(given.split())
    if not name or not name.isprintable() or len(name) > MAX_NAME_LENGTH:
        raise refusal(f"--legislature takes a name of 1 to {MAX_NAME_LENGTH} characters.")
    if plain(name) in ("congress", "uscongress", "unitedstatescongress"):
        name = None
    if not is_empty and (name or "").casefold() != (held or "").casefold():
        raise refusal(
            f"This warehouse holds {held or 'the US Congress'}, not {given}. Legislatures never "
            "share a warehouse: use --warehouse to name another."
        )
    return held or name


def _require_input(paths: Sequence[Path], plan: LoadPlan) -> None:
    if not paths or plan.sources or plan.unchanged:
        return
    expected = finding.EXPECTED
    if not plan.legislature:
        expected = (
            "Expected Voteview's files, such as S118_votes.csv and S118_members.csv, or official, "
            f"topics, election, people or economy files. {OTHER_LEGISLATURE}"
        )
        for path in plan.unrecognised:
            with suppress(LoadError):
                if (layout := finding.recognise(path, [])) and finding.adapter_of(layout):
                    expected = f"{path} is not in Voteview's layout. {OTHER_LEGISLATURE}"
    which = f" for {plan.limit}" if plan.congresses else ""
    hint = " ".join(plan.notes[:3]) or expected
    raise refusal(f"found no file to load{which}. {hint}", ", ".join(map(str, paths)))


def _find_outdated(
    plan: LoadPlan, readings: Mapping[int, Reading], current: Mapping[Part, Offer]
) -> None:
    given = {name for s in plan.sources for name in (s.sha256, str(s.path.absolute()))}
    outdated = {}
    for offer in current.values():
        reading = readings[offer.source_id]
        is_given = plan.wanted([offer]) and not given.isdisjoint((reading.sha256, reading.path))
        if reading.lacks and not is_given:
            outdated[reading.id] = reading
    plan.rereads, notes = find_again(outdated[id] for id in sorted(outdated))
    plan.notes += notes


def _sort_files(
    paths: Sequence[Path],
    plan: LoadPlan,
    readings: Mapping[int, Reading],
    current: Mapping[Part, Offer],
) -> None:
    by_stamp, by_hash = {}, defaultdict(list)
    for reading in readings.values():
        if reading.covers(plan.congresses):
            by_stamp[reading.path, reading.stamp] = reading
            by_hash[reading.sha256].append(reading)
    ids = count(max(readings, default=0) + 1)

    for path in _find_files(paths):
        stamp = stamp_of(path)
        known, told = by_stamp.get((str(path.absolute()), stamp)), len(plan.notes)
        # A file read before versions were kept may be a join, whose members were passed over.
        if known and (known.reader_version or _is_labelled(path, known.label)):
            plan.unchanged[known.id] = path
        elif not (layout := recognise(path, plan.notes)):
            if len(plan.notes) == told:
                plan.unrecognised.append(path)
        elif not _is_other_congress(path, layout, plan.congresses):
            source = _source(next(ids), path, layout, stamp)
            twins = [r for r in by_hash[source.sha256] if _reads_alike(source, r)]
            own = [r for r in twins if r.path == str(path.absolute())]
            if twins:
                plan.unchanged[(own or twins)[0].id] = path
            else:
                plan.sources.append(source)

    # A known file is read again if another has since replaced something that it supplies.
    offers = [offer for id in plan.unchanged for offer in plan.wanted(readings[id].offers)]
    for part, offer in choose(offers, plan.unchanged).items():
        is_loaded = part in current and current[part].digest == offer.digest
        if not is_loaded and (stale := plan.unchanged.pop(offer.source_id, None)):
            stamp, layout = stamp_of(stale), recognise(stale)
            assert layout, "it was recognised when it was first read"
            plan.sources.append(_source(next(ids), stale, layout, stamp))


def _sort_bundles(
    paths: Sequence[Path],
    plan: LoadPlan,
    readings: Mapping[int, Reading],
    current: Mapping[Part, Offer],
    codes: Codes,
) -> None:
    """Do for another legislature what `_sort_files` does for Congress."""
    layouts, ids = {}, count(max(readings, default=0) + 1)
    for path in _find_files(paths):
        told = len(plan.notes)
        if layout := finding.recognise(path, plan.notes):
            layouts[path] = layout
        elif len(plan.notes) == told:
            plan.unrecognised.append(path)
    sources = []
    for bundle in finding.bundles(layouts, codes):
        sources.append(_bundled_source(next(ids), bundle))
        unused = {sources[-1].path.with_name(name) for name in bundle.adapter.unused}
        plan.unrecognised = [path for path in plan.unrecognised if path not in unused]
    bundled = {path for source in sources if source.bundle for path in source.bundle.files}
    for path, layout in layouts.items():
        if finding.stands_alone(layout) and (sources or readings):
            sources.append(_source(next(ids), path, layout, stamp_of(path)))
        elif path not in bundled:
            plan.notes.append(f"Passed over {path}, which is read only together with its votes.")

    digests = {part: offer.digest for part, offer in current.items()}
    for source in sources:
        for reading in readings.values():
            if (
                reading.sha256 == source.sha256
                and reading.covers(plan.congresses)
                and (not codes or reading.label == source.layout.label)
                and all(digests.get(o.part) == o.digest for o in plan.wanted(reading.offers))
            ):
                plan.unchanged[reading.id] = source.path
                break
        else:
            plan.sources.append(source)


def _bundled_source(id: int, bundle: Bundle) -> Source:
    path, layout = next(iter(bundle.files.items()))
    stamp, (hashes, sizes) = stamp_of(path), zip(*map(hash_and_size, bundle.files), strict=True)
    sha256 = (
        hashlib.sha256(" ".join(sorted(hashes)).encode()).hexdigest() if hashes[1:] else hashes[0]
    )
    remarks = (bundle.adapter.name, *[f"--codes {spell(bundle.codes)}"] * bool(bundle.codes))
    layout = Layout(voteview.VOTES, is_simulated=layout.is_simulated, remarks=remarks)
    return Source(id, path, layout, sha256, stamp, sum(sizes), bundle)


def _find_files(paths: Sequence[Path]) -> Iterator[Path]:
    seen = set()

    def visit(path: Path) -> Iterator[Path]:
        stat = path.stat()
        identity = (stat.st_dev, stat.st_ino or path.resolve(), path.name)
        if identity in seen:
            return
        seen.add(identity)
        if path.is_dir():
            with os.scandir(path) as entries:
                names = sorted(e.name for e in entries if e.is_file() or e.is_dir())
            for name in filterfalse(_is_private, names):
                yield from visit(path / name)
        elif path.is_file():
            for file in unpacked(path):
                if not any(map(_is_private, file.relative_to(path).parts)):
                    yield file
        else:
            raise refusal("this is neither a file nor a folder. Save it to a file first.", path)

    for path in paths:
        yield from visit(Path(path))


def _is_private(name: str) -> bool:
    return name.startswith((".", "~$", "__MACOSX")) or name.endswith(".work")


def _is_labelled(path: Path, label: str) -> bool:
    layout = recognise(path)
    return layout is not None and layout.label == label


def _is_other_congress(path: Path, layout: Layout, congresses: Collection[int] | None) -> bool:
    """Spare reading a file whose name and first row agree on one unwanted Congress."""
    named = VOTEVIEW_NAME.fullmatch(path.name)
    if congresses is None or not named or not named["congress"] or not layout.kind.is_by_congress:
        return False
    congress = int(named["congress"])
    position = layout.positions.get("congress", 0)
    return congress not in congresses and layout.first_row[position:][:1] == (str(congress),)


def _source(id: int, path: Path, layout: Layout, stamp: str) -> Source:
    sha256, size = hash_and_size(path)
    return Source(id, path, layout, sha256, stamp, size)


def _reads_alike(source: Source, reading: Reading) -> bool:
    """The same bytes give the same rows, unless more is now read or a King file was renamed."""
    if source.layout.kind is not elections.KING:
        return source.layout.label == reading.label
    return all(offer.part.name == source.layout.year for offer in reading.offers)


def _refuse_mixing(sources: Sequence[Source], readings: Sequence[Reading]) -> None:
    examples = {s.layout.is_simulated: str(s.path) for s in sources}
    examples |= {r.is_simulated: f"{r.path}, already in this warehouse," for r in readings}
    if len(examples) == 2:
        raise refusal(
            f"{examples[True]} is simulated and {examples[False]} is real. The two never share a "
            "warehouse: keep the files apart, and use --warehouse to name another."
        )
