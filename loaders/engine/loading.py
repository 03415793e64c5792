"""Carry out a plan: append the files' rows, check them, and drop the rows that they replace."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from duckdb import DuckDBPyConnection

from loaders.engine import checks, coverage, marks
from loaders.engine.changes import find_changes, record_changes
from loaders.engine.faults import Fault
from loaders.engine.parts import Offer, Part, Place, choose, describe
from loaders.engine.planning import LoadPlan
from loaders.engine.record import count_parts, delete_parts, read_record, write_record
from loaders.engine.rereading import reread
from loaders.errors import LoadError, refusal
from loaders.reading.files import close_archives
from loaders.reading.inserting import insert_sources
from loaders.sql import transaction, unordered_inserts
from loaders.voteview.coverage import misordered_ord_files, strangers
from loaders.voteview.members import Presidency, complete_members

_CHAMBER_TABLES = ("votes", "members", "rollcalls", "ord_members")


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


def load(
    connection: DuckDBPyConnection, plan: LoadPlan, presidencies: Sequence[Presidency] = ()
) -> LoadReport:
    """Load the plan's files in one transaction, or raise LoadError and change nothing.

    A fault in a downloaded file holds back only its chamber, which stays as it was.
    """
    held: dict[Place, LoadError] = {}
    downloads, passed_over, report = plan.downloads, [], LoadReport()
    while plan.sources:
        try:
            report = _attempt(connection, plan, held, presidencies)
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
    return replace(report, notes=report.notes + notes + reread(connection, plan.rereads))


def _attempt(
    connection: DuckDBPyConnection,
    plan: LoadPlan,
    held: Mapping[Place, LoadError],
    presidencies: Sequence[Presidency],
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
            notes = _insert(connection, plan, bar.update)
            report = _replace_parts(
                connection, plan, held, () if plan.legislature else presidencies
            )
    except OSError as error:
        raise refusal(f"{error.strerror}.", error.filename or "the temporary folder") from error
    return replace(report, notes=report.notes + notes)


def _insert(
    connection: DuckDBPyConnection, plan: LoadPlan, progress: Callable[[int], object]
) -> list[str]:
    # Imported here because a load with nothing to read should not wait for Arrow.
    from loaders.legislatures.storing import store

    # A warehouse that was emptied may take any legislature.
    connection.execute("delete from raw.legislature where not exists (from meta.sources)")
    notes = []
    try:
        for source in plan.sources:
            if source.bundle and (name := plan.legislature):
                notes += store(
                    connection, source.bundle, source.id, name, plan.is_named, plan.congresses
                )
                progress(source.size)
    finally:
        close_archives()
    if single := [source for source in plan.sources if not source.bundle]:
        notes += insert_sources(connection, single, plan.congresses, progress)
    return notes


def _replace_parts(
    connection: DuckDBPyConnection,
    plan: LoadPlan,
    held: Mapping[Place, LoadError],
    presidencies: Sequence[Presidency],
) -> LoadReport:
    sources = {source.id: source for source in plan.sources}
    readings, before = read_record(connection)
    paths: dict[int, object] = {id: reading.path for id, reading in readings.items()}
    paths |= plan.unchanged | {source.id: source.path for source in plan.sources}

    fresh = count_parts(connection, plan.sources)
    given = fresh + [o for id in plan.unchanged for o in plan.wanted(readings[id].offers)]
    if plan.congresses and not given:
        raise refusal(f"The files hold nothing for {plan.limit}.")
    # The user can mend a file of their own, so a fault near one is never merely held back.
    own = {o.part.key for o in fresh if sources[o.source_id].path not in plan.downloads.paths}
    downloaded = {offer.part.key for offer in fresh if offer.part.congress} - own
    _stop_for(list(checks.repeated_keys(connection, sources, held)), downloaded)

    chosen = choose((offer for offer in given if offer.part.key not in held), paths)
    loaded = {part: offer for part, offer in chosen.items() if offer.source_id in sources}
    changed = sorted(p for p in loaded if p not in before or before[p].digest != loaded[p].digest)
    current = before | loaded
    files = {part: paths[offer.source_id] for part, offer in current.items()}
    if held and not any(part.table == "votes" for part in current):
        raise LoadError(str(held[min(held)]))
    if held and not changed:
        raise _NothingNewError

    replacements = [(before[part], loaded[part]) for part in changed if part in before]
    shrinkages, notes = checks.weigh_replacements(connection, replacements, files)
    record_changes(connection, find_changes(connection, [loaded[p] for p in changed], before))
    delete_parts(connection, (o for o in [*before.values(), *fresh] if current.get(o.part) != o))
    offers = fresh + [offer for reading in readings.values() for offer in reading.offers]
    given_ids = [*sources, *plan.unchanged]
    write_record(connection, plan.sources, plan.congresses, offers, current, given_ids)
    complete_members(connection, presidencies)

    coverage.summarise(connection, {p.key for p in changed if p.table in _CHAMBER_TABLES})
    # Fewer members or dates are judged by what is left, but nothing else shows that votes went.
    lost_votes = [shrinkage for shrinkage in shrinkages if shrinkage.part.table == "votes"]
    partial, marked = marks.judge(connection, lost_votes, set(changed), files, plan.allow_fewer)
    read_from = {part: sources[offer.source_id] for part, offer in loaded.items()}
    faults = [
        *checks.oversized(connection, files),
        *(checks.unknown_names if plan.legislature else strangers)(connection, files),
        *(shrinkage.refuse(files) for shrinkage in shrinkages if not plan.allow_fewer),
        *checks.unlisted_voters(connection, files, read_from),
        *misordered_ord_files(connection, files),
        *partial,
    ]
    _stop_for(faults, downloaded - set(held))
    notes += [*marked, *coverage.notes(connection, files), *_file_notes(plan, fresh, chosen)]
    coverage.drop_summaries(connection)

    row_counts: Counter[str] = Counter()
    for part, offer in loaded.items():
        if part.is_listed:
            row_counts[part.table] += offer.row_count
    return LoadReport(dict(row_counts), changed, notes)


def _stop_for(faults: Sequence[Fault], downloaded: Collection[Place]) -> None:
    for fault in faults:
        if fault.part.key not in downloaded:
            raise LoadError(str(fault.error))
    if faults:
        raise _FaultyDownloadError({fault.part.key: fault.error for fault in reversed(faults)})


def _file_notes(
    plan: LoadPlan, fresh: Sequence[Offer], chosen: Mapping[Part, Offer]
) -> Iterator[str]:
    if passed_over := [o.part for o in fresh if o.is_ord and not chosen.get(o.part, o).is_ord]:
        yield f"Both ORD and CSV files hold the votes of {describe(passed_over)}: used the CSV."
    holding_rows = {offer.source_id for offer in fresh}
    for source in plan.sources:
        if source.id not in holding_rows and plan.congresses is None:
            yield f"{source.path} holds no rows."
