"""The checks on keys, sizes and replacements. Those on filtered files are in `coverage`.

They run inside the load's transaction, and look for a line number only after one has failed.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice

from duckdb import DuckDBPyConnection

from loaders.engine.faults import REPLACED, Fault, Shortfall
from loaders.engine.parts import Offer, Part, Place, brief_spans
from loaders.engine.record import Source
from loaders.errors import refusal
from loaders.limits import MAX_MEMBERS
from loaders.reading.rows import read_rows
from loaders.sql import literal


def repeated_keys(
    connection: DuckDBPyConnection, sources: Mapping[int, Source], held: Collection[Place]
) -> Iterator[Fault]:
    """Find a key that a file holds twice, outside the chambers that are held back."""
    for kind in dict.fromkeys(source.layout.kind for source in sources.values()):
        rows = f"raw.{kind.table} where source_id >= {min(sources)}"
        for congress, chamber in held if kind.is_by_congress else ():
            rows += f" and (congress, chamber) <> ({congress}, {literal(chamber)})"
        if kind.table == "votes" and kind.key:
            # Look for a member with more rows than distinct roll calls. Counting the roll calls as
            # bits, 64 to an integer, is far faster than grouping by the whole key.
            suspect = connection.execute(f"""
                select source_id, congress, icpsr
                from {rows}
                group by source_id, congress, chamber, icpsr, rollnumber >> 6
                having count(*) > bit_count(bit_or(1::ubigint << (rollnumber & 63)::ubigint))
                order by all limit 1
            """).fetchone()
            if not suspect:
                continue
            rows += " and source_id = {} and congress = {} and icpsr = {}".format(*suspect)
        if kind.key and (
            repeated := connection.execute(f"""
                select source_id, {", ".join(kind.key)} from {rows}
                group by all having count(*) > 1 order by all limit 1
            """).fetchone()
        ):
            source, key = sources[repeated[0]], dict(zip(kind.key, repeated[1:], strict=True))
            (first, _), (second, _) = islice(read_rows(source.path, source.layout, key), 2)
            part = Part(kind.table, key.get("congress", 0), key.get("chamber", ""))
            yield Fault(part, source.layout.duplicate(source.path, key, first, second))


def oversized(connection: DuckDBPyConnection, files: Mapping[Part, object]) -> Iterator[Fault]:
    """Find the summarised chambers that have more members than the limit."""
    for *fields, size in connection.execute(f"""
        select table_name, congress, chamber, count(*) as size
        from (
            select 'members' as table_name, congress, chamber from raw.members
            union all select 'votes', congress, chamber from voters
        )
        semi join judged using (congress, chamber)
        group by all
        having size > {MAX_MEMBERS}
        order by all
    """).fetchall():
        if (part := Part(*fields)) in files:
            cause = f"{part.place} has {size:,} members; the limit is {MAX_MEMBERS:,}."
            yield Fault(part, refusal(cause, str(files[part])))


def weigh_replacements(
    connection: DuckDBPyConnection,
    replacements: Sequence[tuple[Offer, Offer]],
    files: Mapping[Part, object],
) -> tuple[list[Shortfall], list[str]]:
    """Return the parts that shrink by more than a correction would, and notes on the others."""
    shrinkages, notes = [], []
    for old, new in replacements:
        part = new.part
        if new.is_shared or not new.kind.is_listed or new.kind.subpart:
            continue
        if reason := _loss(connection, old, new):
            shrinkages.append(Shortfall(part, REPLACED, reason))
            if part.table != "votes":
                notes.append(f"{files[part]}: {reason} Loaded because of --allow-fewer.")
        elif new.row_count < old.row_count:
            notes.append(f"{files[part]} {_comparison(old, new)}. This was taken as a correction.")
        if part.table == "votes" and old.rank and not new.rank:
            notes.append(f"{files[part]} replaced {new}, which came from a CSV.")
    return shrinkages, notes


def _loss(connection: DuckDBPyConnection, old: Offer, new: Offer) -> str | None:
    """Say what a replacement loses, if that is a whole roll call or more than a correction."""
    share = new.kind.correction_share
    if old.row_count - new.row_count > share * old.row_count:
        return f"This partial file {_comparison(old, new)}."
    if new.part.table == "votes" and (gone := _lost_rollcalls(connection, old, new)):
        lacking = f"roll calls {brief_spans(gone)} of {new.part.place}"
        return f"This partial file lacks {lacking}, which were loaded."
    return None


def _comparison(old: Offer, new: Offer) -> str:
    return f"has {new.row_count:,} rows for {new}, and the warehouse {old.row_count:,}"


def _lost_rollcalls(connection: DuckDBPyConnection, old: Offer, new: Offer) -> list[int]:
    sides = (
        f"select rollnumber from raw.votes where source_id = {offer.source_id} "
        f"and congress = {offer.part.congress} and chamber = {literal(offer.part.name)}"
        for offer in (old, new)
    )
    return [value for (value,) in connection.execute(" except ".join(sides)).fetchall()]
