"""Reading loaded files again once their reader has gained a column or a fix."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from duckdb import DuckDBPyConnection

from loaders.engine.record import (
    Reading,
    Source,
    count_parts,
    delete_parts,
    read_record,
    write_record,
)
from loaders.errors import LoadError
from loaders.reading.files import hash_and_size, stamp_of
from loaders.reading.inserting import insert_sources
from loaders.reading.recognition import recognise
from loaders.sql import transaction

_FILES_NAMED = 5


def find_again(readings: Iterable[Reading]) -> tuple[list[Source], list[str]]:
    """Return those of the files that are still as they were read, and notes on the others."""
    found, lost = [], defaultdict(list)
    for reading in readings:
        if source := _as_it_was(reading):
            found.append(source)
        else:
            lost[reading.lacks].append(reading.path)
    notes: list[str] = []
    for lacks, paths in lost.items():
        names = ", ".join(paths[:_FILES_NAMED])
        if more := len(paths[_FILES_NAMED:]):
            names += f" and {more:,} more (see reader_version in meta.sources)"
        notes.append(
            f"Gone or changed since loading: {names}. Every row is kept; load the "
            f"file{'s' * (len(paths) > 1)} again to add {lacks}."
        )
    return found, notes


def reread(connection: DuckDBPyConnection, sources: Sequence[Source]) -> list[str]:
    """Replace each file's rows under its old id. It supplies just the parts that it did."""
    notes: list[str] = []
    while sources:
        try:
            with transaction(connection):
                return notes + _reread(connection, sources)
        except LoadError as error:
            if all(source.path != error.path for source in sources):
                raise
            notes.append(f"Kept the rows that were loaded earlier from {error.cause}")
            sources = [source for source in sources if source.path != error.path]
    return notes


def _as_it_was(reading: Reading) -> Source | None:
    path = Path(reading.path)
    with suppress(OSError, LoadError):
        stamp, (sha256, size) = stamp_of(path), hash_and_size(path)
        layout = recognise(path) if sha256 == reading.sha256 else None
        if layout and layout.kind is reading.kind:
            return Source(reading.id, path, layout, sha256, stamp, size)
    return None


def _reread(connection: DuckDBPyConnection, sources: Sequence[Source]) -> list[str]:
    readings, current = read_record(connection)
    by_id = {source.id: source for source in sources if source.id in readings}
    if not by_id:
        return []
    supplied = {(offer.source_id, part) for part, offer in current.items()}
    delete_parts(connection, (offer for id in by_id for offer in readings[id].offers))
    notes = []
    for id, source in by_id.items():
        notes += insert_sources(connection, [source], readings[id].limit)
        version = source.layout.kind.reader_version
        connection.execute(
            f"update meta.sources set reader_version = {version} where source_id = {id}"
        )
    offers = count_parts(connection, list(by_id.values()))
    delete_parts(connection, (o for o in offers if (o.source_id, o.part) not in supplied))
    offers += [o for id, reading in readings.items() if id not in by_id for o in reading.offers]
    current = {offer.part: offer for offer in offers if (offer.source_id, offer.part) in supplied}
    write_record(connection, (), None, offers, current, readings)
    return notes
