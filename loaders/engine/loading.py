"""Carry out a plan: append the files' rows, check them, and drop the rows that they replace."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from duckdb import DuckDBPyConnection

from loaders.engine import checks, coverage, marks
from loaders.engine.changes import find_changes, record_changes, record_new_rollcalls
from loaders.engine.family import LoadPlan
from loaders.engine.faults import Fault, Shortfall
from loaders.engine.parts import Offer, Part, Place, choose, describe
from loaders.engine.record import (
    count_parts,
    delete_parts,
    read_record,
    write_record,
)
from loaders.engine.rereading import reread
from loaders.errors import LoadError, refusal
from loaders.sql import transaction, unordered_inserts

_CHAMBER_TABLES = ("votes", "members", "rollcalls")


@dataclass(frozen=True)
class LoadReport:
    row_counts: dict[str, int] = field(default_factory=dict)
    """Rows loaded, by raw table."""
    changed_parts: list[Part] = field(default_factory=list)
    """The parts that are new or whose rows differ from before."""
    notes: list[str] = field(default_factory=list)
    """What the user should know, a line each."""


class _FaultyDownloadError(Exception):
    """Every fault lies in a chamber that was downloaded, so the rest can load without them."""

    def __init__(self, errors: Mapping[Place, LoadError]) -> None:
        self.errors = errors


class _NothingNewError(Exception):
    """All that was new is held back. Rolling back spares a build that would change nothing."""


def load(connection: DuckDBPyConnection, plan: LoadPlan) -> LoadReport:
    """Load the plan's files in one transaction, or raise LoadError and change nothing.

    A fault in a downloaded file holds back only its chamber, which stays as it was.
    """
    held: dict[Place, LoadError] = {}
    downloads, passed_over, report = plan.downloads, [], LoadReport()
    while plan.sources:
        try:
            report = _attempt(connection, plan, held)
            break
        except _NothingNewError:
            break
        except _FaultyDownloadError as faulty:
            held |= faulty.errors
        except LoadError as error:
            if error.path in downloads.chambers and downloads.chambers[error.path] not in held:
                held[downloads.chambers[error.path]] = error
            elif error.path in downloads.optional.intersection(s.path for s in plan.sources):
                passed_over.append(error)
            else:
                raise
        unread = {error.path for error in passed_over}
        unread.update(path for path, place in downloads.chambers.items() if place in held)
        plan = replace(plan, sources=[s for s in plan.sources if s.path not in unread])
    notes = [f"Passed over {error.cause}" for error in passed_over]
    notes += [
        f"Held back {chamber} {congress}, which stays as it was. {error.cause}"
        for (congress, chamber), error in sorted(held.items())
    ]
    return replace(report, notes=report.notes + notes + _read_again(connection, plan))


def _read_again(connection: DuckDBPyConnection, plan: LoadPlan) -> list[str]:
    """Read the outdated files. One that today's reader refuses keeps the rows that it gave."""
    notes: list[str] = []
    sources = plan.rereads
    while sources:
        try:
            if not sources[0].layout.kind.is_bundle:
                with transaction(connection):
                    return notes + reread(connection, plan.family, sources)
            # A bundle is read again by an ordinary load. It may be of a chamber that is already
            # marked as partial, so `allow_fewer` is set.
            readings, _ = record = read_record(connection, plan.family.registry)
            kept = (source for source in sources if source.id in readings)
            again = [replace(s, id=id) for s, id in zip(kept, record.new_ids(), strict=False)]
            plan = LoadPlan(plan.family, None, allow_fewer=True, sources=again)
            return notes + (_attempt(connection, plan, {}).notes if again else [])
        except LoadError as error:
            notes.append(f"Kept the rows that were loaded earlier from {error.cause}")
            others = [source for source in sources if source.path != error.path]
            sources = others if len(others) < len(sources) else []
    return notes


def _attempt(
    connection: DuckDBPyConnection, plan: LoadPlan, held: Mapping[Place, LoadError]
) -> LoadReport:
    # Imported here because a load with nothing to read should not wait for it.
    from tqdm import tqdm

    size = sum(source.size for source in plan.sources)
    try:
        with (
            tqdm(desc="Loading", total=size, unit="B", unit_scale=True, disable=None) as bar,
            unordered_inserts(connection),
            transaction(connection),
        ):
            # A warehouse that was emptied may take any legislature.
            connection.execute("delete from raw.legislature where not exists (from meta.sources)")
            notes, losses = plan.family.insert(connection, plan, bar.update)
            report = _replace_parts(connection, plan, held, losses)
    except OSError as error:
        raise refusal(f"{error.strerror}.", error.filename or "the temporary folder") from error
    return replace(report, notes=report.notes + notes)


def _replace_parts(
    connection: DuckDBPyConnection,
    plan: LoadPlan,
    held: Mapping[Place, LoadError],
    losses: Sequence[Shortfall],
) -> LoadReport:
    family, sources = plan.family, {source.id: source for source in plan.sources}
    readings, before = record = read_record(connection, family.registry)
    paths: dict[int, object] = {id: reading.path for id, reading in readings.items()}
    paths |= plan.unchanged | {source.id: source.path for source in plan.sources}

    fresh = count_parts(connection, family.registry, {s.id: s.layout.label for s in plan.sources})
    given = fresh + [o for id in plan.unchanged for o in plan.wanted(readings[id].offers)]
    if plan.congresses and not given:
        raise refusal(f"The files hold nothing for {plan.limit}.")
    # A fault in a downloaded chamber only holds that chamber back. If the user gave a file for the
    # chamber too, the fault stops the load, since they can mend it.
    own = {o.part.key for o in fresh if sources[o.source_id].path not in plan.downloads.paths}
    downloaded = {offer.part.key for offer in fresh if offer.part.congress} - own
    _stop_for(list(checks.repeated_keys(connection, sources, held)), downloaded)

    chosen = choose((offer for offer in given if offer.part.key not in held), paths)
    loaded = {part: offer for part, offer in chosen.items() if offer.source_id in sources}
    changed = sorted(p for p in loaded if p not in before or before[p].digest != loaded[p].digest)
    bundles = {id for id, reading in readings.items() if reading.kind.is_bundle}
    bundles |= {source.id for source in plan.sources if source.layout.kind.is_bundle}
    # A bundle holds everything about its chambers. So drop any part of them that an earlier bundle
    # supplied and this one lacks.
    bundled = {part.key for part, offer in chosen.items() if offer.source_id in bundles}
    current = {
        part: offer
        for part, offer in before.items()
        if part in chosen or part.key not in bundled or offer.source_id not in bundles
    } | loaded
    files = {part: paths[offer.source_id] for part, offer in current.items()}
    if held and not any(part.table == "votes" for part in current):
        raise _anew(held[min(held)])
    if held and not changed:
        raise _NothingNewError

    replacements = [
        (before[part], loaded[part])
        for part in changed
        if part in before and loaded[part].source_id not in bundles
    ]
    shrinkages, notes = checks.weigh_replacements(connection, replacements, files)
    shrinkages += losses
    news = [loaded[part] for part in changed]
    record_changes(connection, find_changes(connection, news, before))
    record_new_rollcalls(connection, news, before)
    delete_parts(connection, (o for o in [*before.values(), *fresh] if current.get(o.part) != o))
    given_ids = [*sources, *plan.unchanged]
    write_record(
        connection, plan.sources, plan.congresses, fresh + record.offers, current, given_ids
    )
    family.complete(connection)

    coverage.summarise(
        connection,
        {p.key for p in changed if p.table in _CHAMBER_TABLES or loaded[p].kind.is_fallback},
    )
    # Only lost votes need to be marked from the replacement itself. A loss of members or dates
    # shows when the remaining files are checked against each other.
    lost_votes = [shrinkage for shrinkage in shrinkages if shrinkage.part.table == "votes"]
    partial, marked = marks.judge(
        connection, family, lost_votes, set(changed), files, plan.allow_fewer
    )
    read_from = {part: sources[offer.source_id] for part, offer in loaded.items()}
    faults = [
        *checks.oversized(connection, files),
        *(shrinkage.refuse(files) for shrinkage in shrinkages if not plan.allow_fewer),
        *family.faults(connection, files, read_from),
        *partial,
    ]
    _stop_for(faults, downloaded - set(held))
    notes += [
        *marked,
        *coverage.notes(connection, files, family.lists_everyone),
        *_file_notes(plan, fresh, chosen),
    ]
    coverage.drop_summaries(connection)

    row_counts: Counter[str] = Counter()
    for part, offer in loaded.items():
        if offer.kind.is_listed:
            row_counts[part.table] += offer.row_count
    return LoadReport(dict(row_counts), changed, notes)


def _stop_for(faults: Sequence[Fault], downloaded: Collection[Place]) -> None:
    for fault in faults:
        if fault.part.key not in downloaded:
            raise _anew(fault.error)
    if faults:
        raise _FaultyDownloadError({fault.part.key: fault.error for fault in reversed(faults)})


def _anew(error: LoadError) -> LoadError:
    """Return the error without its file, so that it stops the load and holds nothing back."""
    fatal = LoadError(str(error))
    fatal.cause = error.cause
    return fatal


def _file_notes(
    plan: LoadPlan, fresh: Sequence[Offer], chosen: Mapping[Part, Offer]
) -> Iterator[str]:
    if passed_over := [o for o in fresh if not o.rank and chosen.get(o.part, o).rank]:
        name = next(s.layout.kind.name for s in plan.sources if s.id == passed_over[0].source_id)
        which = describe(offer.part for offer in passed_over)
        yield f"Both {name} and CSV files hold the votes of {which}: used the CSV."
    holding_rows = {offer.source_id for offer in fresh}
    for source in plan.sources:
        is_said = source.layout.kind.is_bundle or plan.congresses is not None
        if source.id not in holding_rows and not is_said:
            yield f"{source.path} holds no rows."
