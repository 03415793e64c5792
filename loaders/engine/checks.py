"""Checks that span rows and files. Each refuses the load or returns notes for the user.

They run inside the load's transaction, and look for a line number only after one has failed.
"""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from duckdb import DuckDBPyConnection

from loaders import voteview
from loaders.engine.parts import Offer, Part, describe, spans
from loaders.engine.record import Source
from loaders.errors import refusal
from loaders.kinds import Kind
from loaders.limits import MAX_MEMBERS
from loaders.reading.rows import read_rows

_ALLOW_FEWER = "Download it again or, if you mean to load less, pass --allow-fewer."
# The shares of a part's rows that a correction may remove.
_CORRECTION_SHARES = {"votes": 0.001, "rollcalls": 0.0, "parties": 0.5}
_DEFAULT_CORRECTION_SHARE = 0.02


def summarise_votes(connection: DuckDBPyConnection, source_ids: Sequence[int]) -> None:
    """Pack who voted on what into `vote_words`, 64 roll calls a row, for the checks on votes."""
    connection.execute(f"""
        create or replace temp table vote_words as
        select
            source_id, congress, chamber, icpsr, rollnumber >> 6 as word,
            bit_or(1::ubigint << (rollnumber & 63)::ubigint) as bits,
            count(*) as row_count,
            max(rollnumber) as last_rollnumber
        from raw.votes
        where source_id in ({", ".join(map(str, source_ids)) or "null"})
        group by all
    """)


def check_keys(connection: DuckDBPyConnection, sources: Mapping[int, Source]) -> None:
    """Refuse a file that holds a key twice."""
    for kind in dict.fromkeys(source.layout.kind for source in sources.values()):
        rows = f"raw.{kind.table} where source_id >= {min(sources)}"
        if kind is voteview.VOTES:
            suspect = connection.execute(f"""
                select source_id, congress, icpsr from vote_words
                where row_count > bit_count(bits) and source_id in ({_ids(sources, kind)})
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
            first, second = islice(_lines_with(source, key), 2)
            what = ", ".join(f"{name} {value}" for name, value in key.items())
            noun = "vote" if kind is voteview.VOTES else "row"
            cause = f"duplicate {noun}: line {first} also has {what}. Remove one of the two."
            raise refusal(cause, source.path, second)


def check_sizes(connection: DuckDBPyConnection, sources: Mapping[int, Source]) -> None:
    oversized = connection.execute(f"""
        select source_id, chamber, congress, count(*) as size
        from (
            select source_id, congress, chamber, icpsr from raw.members
            union select source_id, congress, chamber, icpsr from vote_words
        )
        where source_id >= {min(sources)}
        group by all
        having size > {MAX_MEMBERS}
        order by all
    """).fetchone()
    if oversized:
        source_id, chamber, congress, size = oversized
        cause = f"{chamber} {congress} has {size:,} members; the limit is {MAX_MEMBERS:,}."
        raise refusal(cause, sources[source_id].path)


def check_last_states(
    connection: DuckDBPyConnection, sources: Mapping[int, Source], allow_fewer: bool
) -> Iterator[str]:
    """Catch an ORD file cut at a line's end: it runs through the states alphabetically."""
    for source_id, congress, chamber, last_state in connection.execute(f"""
        select source_id, congress, chamber, last
        from raw.ord_members, lateral (
            select case when congress > 51 then 'WY' when congress > 30 then 'WI' else 'VA' end
        ) as states (last)
        where source_id >= {min(sources)}
        group by all
        having count(distinct state_abbrev) >= 5 and bool_and(state_abbrev <> last)
        order by all
    """).fetchall():
        cause = f"the file looks truncated: {chamber} {congress} has nobody from {last_state}."
        yield _shortfall(cause, sources[source_id], allow_fewer)


def check_last_rollcalls(
    connection: DuckDBPyConnection, sources: Mapping[int, Source], allow_fewer: bool
) -> Iterator[str]:
    """Catch a votes file cut at a line's end.

    Voteview sorts a roll call by id, so a cut leaves the last one without its highest ids. A real
    last roll call can be thin too (House 102's has 307 rows after 433), but across all ids.
    """
    for source_id, congress, chamber, last, present, before in connection.execute(f"""
        with flagged as (
            select
                source_id, congress, chamber, icpsr, last,
                bool_or(last_rollnumber = last) as is_in_last,
                bool_or(
                    word = (last - 1) >> 6 and (bits >> ((last - 1) & 63)::ubigint) & 1 = 1
                ) as is_in_previous
            from vote_words
            inner join (
                select source_id, congress, chamber, max(last_rollnumber) as last
                from vote_words
                group by all
            ) using (source_id, congress, chamber)
            where source_id in ({_ids(sources, voteview.VOTES)}) and word >= (last - 1) >> 6
            group by all
        )
        select
            source_id, congress, chamber, last,
            count(*) filter (is_in_last) as present,
            count(*) filter (is_in_previous) as previous
        from flagged
        group by all
        having previous - present >= 4 and (
            present < previous / 2
            or min(icpsr) filter (is_in_previous and not is_in_last)
            > max(icpsr) filter (is_in_last)
        )
        order by all
    """).fetchall():
        cause = (
            f"the file looks truncated: roll call {last}, the last of {chamber} {congress}, has "
            f"{present} votes where the one before has {before}."
        )
        yield _shortfall(cause, sources[source_id], allow_fewer)


def check_replacements(
    connection: DuckDBPyConnection,
    replacements: Sequence[tuple[Offer, Offer]],
    sources: Mapping[int, Source],
    allow_fewer: bool,
) -> Iterator[str]:
    """Let a part shrink by no more than a correction would, and never by a whole roll call."""
    for old, new in replacements:
        if new.part.is_president or not new.part.is_listed:
            continue
        source, lost = sources[new.source_id], old.row_count - new.row_count
        cause = f"has {new.row_count:,} rows for {new.part}, and the warehouse {old.row_count:,}."
        share = _CORRECTION_SHARES.get(new.part.table, _DEFAULT_CORRECTION_SHARE)
        if lost > share * old.row_count:
            yield _shortfall(f"this partial file {cause}", source, allow_fewer)
        elif new.part.table == "votes" and (gone := _lost_rollcalls(connection, old, new)):
            cause = f"this partial file lacks roll calls {gone} of {new.part.place}, now loaded."
            yield _shortfall(cause, source, allow_fewer)
        elif lost > 0:
            yield f"{source.path} {cause} This was taken as a correction."
        if new.part.table == "votes" and new.is_ord and not old.is_ord:
            yield f"{source.path} replaced {new.part}, which came from a CSV."


def check_voters(
    connection: DuckDBPyConnection, sources: Mapping[int, Source], paths: Mapping[int, object]
) -> None:
    """Refuse votes by someone whom the chamber's members file does not list."""
    stranger = connection.execute("""
        select voters.*, member_parts.source_id, count(*) over ()
        from (select distinct source_id, congress, chamber, icpsr from current_words) as voters
        inner join (
            select congress, part as chamber, first(source_id order by table_name) as source_id
            from raw.parts
            where table_name in ('members', 'ord_members') and is_current
            group by all
        ) as member_parts
            on voters.congress = member_parts.congress and voters.chamber = member_parts.chamber
        anti join raw.members
            on voters.congress = members.congress and voters.icpsr = members.icpsr
            and members.chamber in (voters.chamber, 'President')
        order by all
        limit 1
    """).fetchone()
    if stranger:
        votes_id, congress, chamber, icpsr, members_id, total = stranger
        key = {"congress": congress, "chamber": chamber, "icpsr": icpsr}
        line = next(_lines_with(sources[votes_id], key)) if votes_id in sources else None
        others = f", as are {total - 1:,} other voters" if total > 1 else ""
        raise refusal(
            f"icpsr {icpsr} votes in {chamber} {congress} but is missing from the members in "
            f"{paths[members_id]}{others}. Load a whole members file, as new as the votes.",
            str(paths[votes_id]),
            line,
        )


def check_coverage(connection: DuckDBPyConnection, paths: Mapping[int, object]) -> Iterator[str]:
    """Note votes that lack their members, or some of the roll calls or members known elsewhere."""
    lacking_members = []
    for source_id, congress, chamber, held, last, voters, listed, members in connection.execute("""
        with words as (
            select source_id, congress, chamber, word, bit_or(bits) as bits,
                max(last_rollnumber) as last
            from current_words
            group by all
        )
        select
            source_id, congress, chamber, sum(bit_count(bits)), max(last), any_value(voters),
            any_value(listed), any_value(members)
        from words
        inner join (
            select congress, chamber, count(distinct icpsr) as voters
            from current_words
            group by all
        ) using (congress, chamber)
        left join (
            select congress, chamber, max(rollnumber) as listed from raw.rollcalls group by all
        ) using (congress, chamber)
        left join (
            select congress, chamber, count(*) as members from raw.members group by all
        ) using (congress, chamber)
        group by all
        order by all
    """).fetchall():
        part = Part("votes", congress, chamber)
        doubt = "It may be truncated or older than the other files."
        if not members:
            lacking_members.append(part)
        elif voters < 0.85 * members:
            count = f"{voters} of the {members} members"
            yield f"{paths[source_id]} has votes for only {count} of {part.place}. {doubt}"
        if listed and listed < last:
            yield f"The rollcalls file of {part.place} ends at {listed:,} of {last:,}. {doubt}"
        if held < (known := max(last, listed or 0)):
            count = f"{held:,} of the {known:,} roll calls"
            yield f"{paths[source_id]} has votes for only {count} of {part.place}. {doubt}"
    if lacking_members:
        yield (
            f"No members are loaded for {describe(lacking_members)}, so those votes cannot be "
            "analysed yet. Load the members files too."
        )


def check_ord_order(connection: DuckDBPyConnection, paths: Mapping[int, object]) -> None:
    """Refuse ORD votes beside a rollcalls CSV that numbers the roll calls differently."""
    mismatch = connection.execute("""
        with tallies as (
            select
                source_id, congress, chamber, rollnumber,
                count(*) filter (cast_code = 1) as cast_yeas,
                count(*) filter (cast_code <= 3) as all_yeas
            from raw.votes
            where source_id in (
                select source_id from current_words semi join raw.ord_members using (source_id)
            )
            group by all
        )
        select
            tallies.source_id, rollcalls.source_id, congress, chamber,
            -- The slack is for the president's position and for small corrections.
            count(*) filter (yea_count not between cast_yeas - 2 and all_yeas + 2) as differing
        from tallies
        inner join raw.rollcalls using (congress, chamber, rollnumber)
        group by all
        having differing > 0.02 * count(*)
        order by all
    """).fetchone()
    if mismatch:
        ord_id, rollcalls_id, congress, chamber, differing = mismatch
        raise refusal(
            f"{paths[ord_id]} and {paths[rollcalls_id]} conflict: the yeas of {differing} roll "
            f"calls of {chamber} {congress} differ, so the ORD file is truncated or is in another "
            "order and would get the wrong dates. Use the votes CSV, or leave the rollcalls out."
        )


def _shortfall(cause: str, source: Source, allow_fewer: bool) -> str:
    if not allow_fewer:
        raise refusal(f"{cause} {_ALLOW_FEWER}", source.path)
    return f"{source.path}: {cause} Loaded because of --allow-fewer."


def _ids(sources: Mapping[int, Source], kind: Kind) -> str:
    return ", ".join(str(s.id) for s in sources.values() if s.layout.kind is kind) or "null"


def _lost_rollcalls(connection: DuckDBPyConnection, old: Offer, new: Offer) -> str:
    rollcalls = (
        f"select rollnumber from raw.votes where source_id = {offer.source_id} "
        f"and congress = {offer.part.congress} and chamber = '{offer.part.name}'"
        for offer in (old, new)
    )
    return spans(number for (number,) in connection.execute(" except ".join(rollcalls)).fetchall())


def _lines_with(source: Source, key: Mapping[str, object]) -> Iterator[int]:
    names = source.layout.kind.names
    wanted = {names.index(name): str(value) for name, value in key.items()}
    # The last three digits of an id survive any thousands separator.
    digits = str(key["icpsr"])[-3:] if source.layout.kind is voteview.VOTES else ""
    for number, row in read_rows(source.path, source.layout, lambda line: digits in line):
        if all(row[index] == value for index, value in wanted.items()):
            yield number
