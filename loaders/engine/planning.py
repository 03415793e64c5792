"""Find the files under the user's paths, and which of them need reading."""

import os
from collections.abc import Collection, Iterator, Sequence
from itertools import filterfalse
from pathlib import Path

from duckdb import DuckDBPyConnection

from loaders.engine.family import Family, LoadPlan
from loaders.engine.record import Reading, Record, Source, read_record
from loaders.engine.rereading import find_again
from loaders.errors import refusal
from loaders.reading.files import close_archives, unpacked


def plan_load(
    connection: DuckDBPyConnection,
    family: Family,
    paths: Sequence[Path],
    congresses: Collection[int] | None,
    allow_fewer: bool,
) -> LoadPlan:
    plan = LoadPlan(family, None if congresses is None else frozenset(congresses), allow_fewer)
    record = read_record(connection, family.registry)
    try:
        family.sort(find_files(paths), plan, record)
        _refuse_mixing(plan.sources, list(record.readings.values()))
        if paths and not plan.sources and not plan.unchanged:
            which = f" for {plan.limit}" if plan.congresses else ""
            cause = f"found no file to load{which}. {family.expected(plan)}"
            raise refusal(cause, ", ".join(map(str, paths)))
        _find_outdated(plan, record)
    except OSError as error:
        raise refusal(f"cannot be read ({error.strerror}).", error.filename) from error
    finally:
        close_archives()
    return plan


def find_files(paths: Sequence[Path]) -> Iterator[Path]:
    """Yield each file once, looking into folders and zip archives."""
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


def _find_outdated(plan: LoadPlan, record: Record) -> None:
    given = {name for s in plan.sources for name in (s.sha256, str(s.path.absolute()))}
    outdated = {}
    for offer in record.current.values():
        reading = record.readings[offer.source_id]
        is_given = plan.wanted([offer]) and not given.isdisjoint((reading.sha256, reading.path))
        if reading.lacks and not is_given:
            outdated[reading.id] = reading
    plan.rereads, notes = find_again(
        plan.family, map(outdated.__getitem__, sorted(outdated)), record
    )
    plan.notes += notes


def _refuse_mixing(sources: Sequence[Source], readings: Sequence[Reading]) -> None:
    examples = {s.layout.is_simulated: str(s.path) for s in sources}
    examples |= {r.is_simulated: f"{r.path}, already in this warehouse," for r in readings}
    if len(examples) == 2:
        raise refusal(
            f"{examples[True]} is simulated and {examples[False]} is real. The two never share a "
            "warehouse: keep the files apart, and use --warehouse to name another."
        )
