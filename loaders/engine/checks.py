"""The checks on keys, sizes and replacements. Those on filtered files are in `coverage`.

They run inside the load's transaction, and look for a line number only after one has failed.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice

from duckdb import DuckDBPyConnection

from loaders import catalog, voteview
from loaders.engine.faults import REPLACED, Fault, Shortfall
from loaders.engine.parts import Offer, Part, Place, brief_spans
from loaders.engine.record import Source
from loaders.errors import refusal
from loaders.limits import MAX_MEMBERS
from loaders.reading.rows import read_rows
from loaders.sql import literal

# The shares of a part's rows that a correction may remove.
_CORRECTION_SHARES = {"votes": 0.001, "rollcalls": 0.0, "parties": 0.5}
_DEFAULT_CORRECTION_SHARE = 0.02


def repeated_keys(
    connection: DuckDBPyConnection, sources: Mapping[int, Source], held: Collection[Place]
) -> Iterator[Fault]:
    """Find a key that a file holds twice, outside the chambers that are held back."""
    for kind in dict.fromkeys(source.layout.kind for source in sources.values()):
        rows = f"raw.{kind.table} where source_id >= {min(sources)}"
        for congress, chamber in held if kind.is_by_congress else ():
            rows += f" and (congress, chamber) <> ({congress}, {literal(chamber)})"
        if kind is voteview.VOTES:
            # Packing 64 roll calls into a word finds a suspect far faster than grouping by the key.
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
        if part.is_president or not part.is_listed or catalog.BY_TABLE[part.table].subpart:
            continue
        if reason := _loss(connection, old, new):
            shrinkages.append(Shortfall(part, REPLACED, reason))
            if part.table != "votes":
                notes.append(f"{files[part]}: {reason} Loaded because of --allow-fewer.")
        elif new.row_count < old.row_count:
            notes.append(f"{files[part]} {_comparison(old, new)}. This was taken as a correction.")
        if part.table == "votes" and new.is_ord and not old.is_ord:
            notes.append(f"{files[part]} replaced {part}, which came from a CSV.")
    return shrinkages, notes


def _loss(connection: DuckDBPyConnection, old: Offer, new: Offer) -> str | None:
    """Say what a replacement loses, if that is a whole roll call or more than a correction."""
    share = _CORRECTION_SHARES.get(new.part.table, _DEFAULT_CORRECTION_SHARE)
    if old.row_count - new.row_count > share * old.row_count:
        return f"This partial file {_comparison(old, new)}."
    if new.part.table == "votes" and (gone := _lost_rollcalls(connection, old, new)):
        return f"This partial file lacks roll calls {gone} of {new.part.place}, which were loaded."
    return None


def _comparison(old: Offer, new: Offer) -> str:
    return f"has {new.row_count:,} rows for {new.part}, and the warehouse {old.row_count:,}"


def unlisted_voters(
    connection: DuckDBPyConnection, files: Mapping[Part, object], sources: Mapping[Part, Source]
) -> Iterator[Fault]:
    """Find the summarised chambers with votes by someone whom their members file does not list."""
    strangers = connection.execute("""
        select voters.congress, voters.chamber, min(voters.icpsr), count(*)
        from voters
        semi join raw.members as seated using (congress, chamber)
        anti join raw.members
            on voters.congress = members.congress and voters.icpsr = members.icpsr
            and members.chamber in (voters.chamber, 'President')
        group by all
        order by all
    """).fetchall()
    for index, (congress, chamber, icpsr, total) in enumerate(strangers):
        part = Part("votes", congress, chamber)
        key = {"congress": congress, "chamber": chamber, "icpsr": icpsr}
        # Finding a line reads the file again, which is worth it for the first fault alone.
        line, unit = None, "line"
        if not index and (source := sources.get(part)):
            (line, _), unit = next(read_rows(source.path, source.layout, key)), source.layout.unit
        members = (
            files.get(part._replace(table="members"))
            or files[part._replace(table=voteview.ORD.table)]
        )
        others = f", as are {total - 1:,} other voters" if total > 1 else ""
        cause = (
            f"icpsr {icpsr} votes in {part.place} but is missing from the members in "
            f"{members}{others}. Load a whole members file, as new as the votes."
        )
        yield Fault(part, refusal(cause, str(files[part]), line, unit))


def _lost_rollcalls(connection: DuckDBPyConnection, old: Offer, new: Offer) -> str:
    rollcalls = (
        f"select rollnumber from raw.votes where source_id = {offer.source_id} "
        f"and congress = {offer.part.congress} and chamber = '{offer.part.name}'"
        for offer in (old, new)
    )
    lost = connection.execute(" except ".join(rollcalls)).fetchall()
    return brief_spans(number for (number,) in lost)
