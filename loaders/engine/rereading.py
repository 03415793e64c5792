"""Reading loaded files again once their reader has gained a column or a fix."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress

from duckdb import DuckDBPyConnection

from loaders.engine.family import Family
from loaders.engine.inserting import insert_sources
from loaders.engine.record import (
    Reading,
    Record,
    Source,
    count_parts,
    delete_parts,
    read_record,
    write_record,
)
from loaders.errors import LoadError

_FILES_NAMED = 5


def find_again(
    family: Family, readings: Iterable[Reading], record: Record
) -> tuple[list[Source], list[str]]:
    """Return those of the files that are still as they were read, and notes on the others."""
    found, lost = [], defaultdict(list)
    for reading in readings:
        source = None
        with suppress(OSError, LoadError):
            source = family.find_again(reading, record)
        if source:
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


def reread(connection: DuckDBPyConnection, family: Family, sources: Sequence[Source]) -> list[str]:
    """Replace each file's rows under its old id. It supplies just the parts that it did."""
    readings, current = read_record(connection, family.registry)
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
    offers = count_parts(connection, family.registry, {id: readings[id].label for id in by_id})
    delete_parts(connection, (o for o in offers if (o.source_id, o.part) not in supplied))
    offers += [o for id, reading in readings.items() if id not in by_id for o in reading.offers]
    current = {offer.part: offer for offer in offers if (offer.source_id, offer.part) in supplied}
    write_record(connection, (), None, offers, current, readings)
    return notes
