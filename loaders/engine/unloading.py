"""Taking chambers out of the raw tables."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from duckdb import DuckDBPyConnection

from loaders import catalog
from loaders.engine.changes import Change, record_changes
from loaders.engine.parts import Offer, describe, spans
from loaders.engine.record import delete_parts, read_record, write_record
from loaders.errors import LoadError
from loaders.legislatures import read_legislature
from loaders.sql import literal, transaction
from loaders.voteview.members import Presidency, complete_members


def unload(
    connection: DuckDBPyConnection,
    congresses: Collection[int],
    chamber: str | None = None,
    presidencies: Sequence[Presidency] = (),
) -> list[Change]:
    """Remove every part of these Congresses, or of one chamber of them. Return what went."""
    readings, current = read_record(connection)
    is_congress = not read_legislature(connection)
    seated = [part for part in current if part.congress and not part.is_president]
    named = {
        part.key
        for part in seated
        if part.congress in congresses and (chamber or part.key[1]).lower() == part.key[1].lower()
    }
    if absent := set(congresses) - {congress for congress, _ in named}:
        noun = "Congress" if is_congress else "Term"
        raise LoadError(
            f"{chamber or noun} {spans(absent)} is not loaded, so nothing was unloaded. "
            f"The warehouse holds {describe(seated) or 'no chamber'}."
        )
    # What belongs to neither chamber, such as the president's party, goes with the last of them.
    emptied = set(congresses) - {part.congress for part in seated if part.key not in named}
    leaving = {p: o for p, o in current.items() if p.key in named or p.congress in emptied}
    staying = {part: offer for part, offer in current.items() if part not in leaving}

    by_place = defaultdict(list)
    for part, offer in sorted(leaving.items()):
        if part.key in named:
            by_place[part.key].append(offer)
    changes = [Change("unloaded", *place, _what(by_place[place])) for place in sorted(by_place)]
    with transaction(connection):
        delete_parts(connection, leaving.values())
        offers = [offer for reading in readings.values() for offer in reading.offers]
        write_record(connection, (), None, offers, staying, ())
        complete_members(connection, presidencies if is_congress else ())
        places = ", ".join(f"({congress}, {literal(name)})" for congress, name in named)
        connection.execute(
            f"delete from raw.partial_chambers where (congress, chamber) in ({places})"
        )
        record_changes(connection, changes)
    return changes


def _what(offers: Sequence[Offer]) -> str:
    counts: dict[str, int] = defaultdict(int)
    for offer in offers:
        if offer.part.is_listed:
            counts[catalog.BY_TABLE[offer.part.table].name] += offer.row_count
    rows = ", ".join(f"{count:,} {name}" for name, count in counts.items())
    return f"Unloaded rows: {rows or 'none'}."
