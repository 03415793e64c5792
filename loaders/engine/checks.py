"""The checks on keys, sizes and replacements. Those on filtered files are in `coverage`.

They run inside the load's transaction, and look for a line number only after one has failed.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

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
_CORRECTION_SHARES = {"votes": 0.001, "rollcalls": 0.0, "parties": 0.5, "governments": 1.0}
_DEFAULT_CORRECTION_SHARE = 0.02
_OWN_IDS = {"members": "person_id", "rollcalls": "rollcall_id"}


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


def unknown_names(connection: DuckDBPyConnection, files: Mapping[Part, object]) -> Iterator[Fault]:
    """Find a government or topics that name a party or chamber which their term does not have."""
    for table, term, name, what, known in connection.execute("""
        select
            'governments', term, term::varchar, concat_ws(' in ', government, governments.chamber),
            string_agg(distinct party_name || ' in ' || parties.chamber, ', ')
        from raw.governments
        inner join raw.terms on term = terms.congress
        left join raw.parties on term = parties.congress
        group by term, government, governments.chamber
        having count(*) filter (
            lower(government) = lower(party_name)
            and parties.chamber = coalesce(governments.chamber, parties.chamber)
        ) = 0
        union all
        select 'topics', congress, given || '/' || scheme, given, string_agg(chamber, ', ')
        from (select distinct congress, chamber as given, scheme from raw.topics)
        inner join raw.terms using (congress)
        group by congress, given, scheme
        having count(*) filter (given = chamber) = 0
        order by all
    """).fetchall():
        part = Part(table, term if table == "topics" else 0, name)
        names = ", ".join(sorted((known or "no parties").split(", ")))
        yield Fault(part, refusal(f"term {term} has no {what}. It has {names}.", str(files[part])))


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
    if new.part.table == "votes" and (gone := _lost(connection, old, new, "rollnumber")):
        lacking = f"roll calls {brief_spans(gone)} of {new.part.place}"
        return f"This partial file lacks {lacking}, which were loaded."
    if column := _OWN_IDS.get(new.part.table):
        gone = _lost(connection, old, new, column)
        if len(gone) > share * old.row_count + (column == "person_id"):
            return (
                f"This file lacks {len(gone):,} of {new.part} that are loaded, such as "
                f"{min(gone)}. It is partial, or is of another term and does not say so."
            )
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


def _lost(connection: DuckDBPyConnection, old: Offer, new: Offer, column: str) -> list[Any]:
    sides = (
        f"select {column} from raw.{offer.part.table} where source_id = {offer.source_id} "
        f"and congress = {offer.part.congress} and chamber = {literal(offer.part.name)}"
        for offer in (old, new)
    )
    return [value for (value,) in connection.execute(" except ".join(sides)).fetchall()]
