"""Taking chambers out of the raw tables."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from duckdb import DuckDBPyConnection

from loaders.engine.changes import Change, record_changes
from loaders.engine.family import Family
from loaders.engine.parts import Offer, Place, describe, spans
from loaders.engine.record import delete_parts, read_record, write_record
from loaders.errors import LoadError
from loaders.sql import literal, transaction


def unload(
    connection: DuckDBPyConnection, family: Family, congresses: Collection[int], chamber: str | None
) -> list[Change]:
    """Remove every part of these Congresses, or of one chamber of them. Return what went."""
    _, current = read_record(connection, family.registry)
    seated = [part for part, offer in current.items() if part.congress and not offer.is_shared]
    named = {
        part.key
        for part in seated
        if part.congress in congresses and (chamber or part.key[1]).lower() == part.key[1].lower()
    }
    if absent := set(congresses) - {congress for congress, _ in named}:
        noun = "Term" if family.legislature else "Congress"
        raise LoadError(
            f"{chamber or noun} {spans(absent)} is not loaded, so nothing was unloaded. "
            f"The warehouse holds {describe(seated) or 'no chamber'}."
        )
    changes = [
        Change("unloaded", *place, _what([current[p] for p in sorted(seated) if p.key == place]))
        for place in sorted(named)
    ]
    with transaction(connection):
        remove_chambers(connection, family, named)
        record_changes(connection, changes)
    return changes


def remove_chambers(
    connection: DuckDBPyConnection,
    family: Family,
    places: Collection[Place],
    kept_ids: Collection[int] = (),
) -> None:
    """Delete all that is loaded of these chambers, and forget the files that supply no more."""
    record = read_record(connection, family.registry)
    # Some rows belong to neither chamber, such as the president's party. Delete those when the last
    # chamber of their Congress goes.
    emptied = {congress for congress, _ in places} - {
        part.congress
        for part, offer in record.current.items()
        if part.key not in places and not offer.is_shared
    }
    staying = {
        part: offer
        for part, offer in record.current.items()
        if part.key not in places and part.congress not in emptied
    }
    delete_parts(connection, (o for part, o in record.current.items() if part not in staying))
    write_record(connection, (), None, record.offers, staying, kept_ids)
    family.complete(connection)
    keys = ", ".join(f"({congress}, {literal(name)})" for congress, name in places)
    connection.execute(f"delete from raw.partial_chambers where (congress, chamber) in ({keys})")


def _what(offers: Sequence[Offer]) -> str:
    counts: dict[str, int] = defaultdict(int)
    for offer in offers:
        if offer.kind.is_listed:
            counts[offer.kind.name] += offer.row_count
    rows = ", ".join(f"{count:,} {name}" for name, count in counts.items())
    return f"Unloaded rows: {rows or 'none'}."
