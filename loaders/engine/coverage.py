"""Whether a chamber's files hold all of it, judged by what they say of each other.

These rules hold in any legislature. They read what is loaded, and so give the same verdict
whichever file came first.
"""

from collections.abc import Collection, Iterator
from itertools import chain

from duckdb import DuckDBPyConnection

from loaders.engine.faults import Shortfall
from loaders.engine.parts import Part, Place, brief_spans, describe
from loaders.sql import literal

# Senate 72 opened with 23 roll calls that have no nay, the longest such run.
_LONGEST_UNOPPOSED_START = 30
# In Congress, at least 93% of a chamber's members have a vote.
_MIN_VOTING_SHARE = 0.85
_MIN_FULL_ROLLCALLS = 10
# In Congress no tally exceeds its votes. The rest is room for files of two vintages: they may
# differ on a few roll calls, or by the six delegates that later files add to a House.
_MAX_SHORT_ROLLCALLS = 0.05
_MAX_TALLY_EXCESS = 0.015
# Other publishers' rolls can be a vote or two short. A filter shows in more, or in a small chamber
# in a large share of most roll calls.
_MOST_VOTES_SHORT, _FILTERED_SHARE = 2, 0.1
UNDER_WAY = """
    select congress, chamber
    from raw.rollcalls
    left join tallies using (congress, chamber, rollnumber)
    group by all
    having max(rollnumber) > max(rollnumber) filter (votes > 0) and count(yea_count) > 0
"""
"""The chambers whose roll calls file runs ahead of their votes. Some of their members may be yet
to arrive, so only the tallies can tell who is missing."""


def summarise(connection: DuckDBPyConnection, places: Collection[Place]) -> None:
    """Count these chambers' votes into the temporary tables that the checks read."""
    congresses = ", ".join(str(congress) for congress, _ in places) or "null"
    pairs = ", ".join(f"({congress}, {literal(name)})" for congress, name in places)
    # The plain filter lets DuckDB skip the row groups of other Congresses.
    votes = f"raw.votes where congress in ({congresses})"
    connection.execute(f"""
        create or replace temp table judged as
        select congress::smallint as congress, chamber::varchar as chamber
        from (values {pairs or "(null, null)"}) as places (congress, chamber);

        create or replace temp table tallies as
        from (
            select
                congress, chamber, rollnumber, count(*) as votes,
                count(*) filter (cast_code = 1) as cast_yeas,
                count(*) filter (cast_code <= 3) as yeas,
                count(*) filter (cast_code = 6) as cast_nays,
                count(*) filter (cast_code <= 6) as positions
            from {votes}
            group by all
        )
        semi join judged using (congress, chamber);

        create or replace temp table voters as
        from (
            select
                congress, chamber, icpsr, count(*) as votes,
                min(rollnumber) as first_rollnumber, max(rollnumber) as last_rollnumber
            from {votes}
            group by all
        )
        semi join judged using (congress, chamber)
    """)


def drop_summaries(connection: DuckDBPyConnection) -> None:
    connection.execute("drop table judged; drop table tallies; drop table voters")


def shortfalls(connection: DuckDBPyConnection, lists_everyone: bool) -> Iterator[Shortfall]:
    """Return the evidence against the summarised chambers, the most telling first."""
    return chain(
        _one_side(connection, lists_everyone),
        _gaps(connection, "votes", "tallies"),
        _cut_last_rollcall(connection, lists_everyone),
        _members_without_votes(connection),
        _short_tallies(connection, lists_everyone),
        _gaps(connection, "rollcalls", "raw.rollcalls"),
    )


def notes(
    connection: DuckDBPyConnection, files: dict[Part, object], lists_everyone: bool
) -> Iterator[str]:
    """Note votes that lack their members, or that do not match their roll calls file."""
    for congress, chamber, short, total, example in connection.execute(f"""
        select
            congress, chamber, count(*) filter (yea_count + nay_count > positions) as short,
            count(*), min(rollnumber) filter (yea_count + nay_count > positions)
        from tallies
        inner join raw.rollcalls using (congress, chamber, rollnumber)
        where not {lists_everyone}
        group by congress, chamber
        having short > 0
        order by all
    """).fetchall():
        part = Part("votes", congress, chamber)
        yield (
            f"{files[part]}: {short:,} of the {total:,} roll calls of {part.place} are short of "
            f"their tallies, the first being {example}. rollcalls.missing_votes marks them."
        )
    lacking_members = []
    for congress, chamber, last, listed, has_members in connection.execute("""
        select
            congress, chamber, last, listed,
            (congress, chamber) in (select congress, chamber from raw.members)
        from (select congress, chamber, max(rollnumber) as last from tallies group by all)
        left join (
            select congress, chamber, max(rollnumber) as listed from raw.rollcalls group by all
        ) using (congress, chamber)
        order by all
    """).fetchall():
        part = Part("votes", congress, chamber)
        if not has_members:
            lacking_members.append(part)
        if listed and listed < last:
            yield (
                f"The rollcalls file of {part.place} ends at {listed:,} of {last:,}, so the later "
                "roll calls have no date. It may be truncated or older than the votes."
            )
        elif listed and listed > last:
            yield (
                f"{files[part]} has votes for only {last:,} of the {listed:,} roll calls of "
                f"{part.place}, which is incomplete until the rest are loaded."
            )
    if lacking_members:
        yield (
            f"No members are loaded for {describe(lacking_members)}, so those votes cannot be "
            "analysed yet. Load the members files too."
        )


def _gaps(connection: DuckDBPyConnection, table: str, rows: str) -> Iterator[Shortfall]:
    """Roll calls are numbered from 1 with none left out, so any filter on them leaves gaps."""
    for congress, chamber, held in connection.execute(f"""
        select congress, chamber, list(rollnumber)
        from {rows}
        semi join judged using (congress, chamber)
        group by all
        having count(*) < max(rollnumber)
        order by all
    """).fetchall():
        part, missing = Part(table, congress, chamber), set(range(1, max(held))) - set(held)
        yield Shortfall(
            part,
            "gaps",
            f"The {table} file has only {len(held):,} of the first {max(held):,} roll calls of "
            f"{part.place}: it lacks {brief_spans(missing)}.",
        )


def _one_side(connection: DuckDBPyConnection, lists_everyone: bool) -> Iterator[Shortfall]:
    """Catch a file of yeas alone. Nays recoded to 0, "not a member", leave just that."""
    for side, code in (("nay", 6), ("yea", 1)):
        hint = f": a {side} is cast code {code}, and 0 means not a member" * lists_everyone
        for congress, chamber, rollcalls in connection.execute(f"""
            select congress, chamber, count(*)
            from tallies
            inner join (select congress, chamber, count(*) as size from voters group by all)
                using (congress, chamber)
            left join raw.rollcalls using (congress, chamber, rollnumber)
            group by all
            having sum(cast_{side}s) = 0
            and ({lists_everyone} or coalesce(sum({side}_count), 1) > 0) and (
                count(*) >= {_LONGEST_UNOPPOSED_START}
                or avg({side}_count) >= 1
                or sum(votes) < {_MIN_VOTING_SHARE} * sum(size)
            )
            order by all
        """).fetchall():
            part = Part("votes", congress, chamber)
            yield Shortfall(
                part,
                "one_side",
                f"{part.place} has no {side} on any of its {rollcalls:,} roll calls, so they were "
                f"dropped or recoded{hint}.",
            )


def _cut_last_rollcall(connection: DuckDBPyConnection, lists_everyone: bool) -> Iterator[Shortfall]:
    """Catch a votes file cut at a line's end.

    A roll call is sorted by id, so a cut leaves the last one without its highest ids. A real last
    roll call can be thin too (House 102's has 307 rows after 433), but across all ids.
    Other sources may have no rows for absences, so there the last must be the only thin one, and
    have no tally that bears it out.
    """
    for congress, chamber, last, present, previous in connection.execute(f"""
        with ends as (
            select
                congress, chamber, rollnumber, votes as present,
                lag(votes) over (partition by congress, chamber order by rollnumber) as previous
            from tallies
            left join raw.rollcalls using (congress, chamber, rollnumber)
            window own as (partition by congress, chamber)
            qualify rollnumber = max(rollnumber) over own and ({lists_everyone} or (
                (positions >= yea_count + nay_count - {_MOST_VOTES_SHORT}) is not true
                and count(*) over own >= {_MIN_FULL_ROLLCALLS}
                and (min(votes, 2) over own)[2] >= {_MIN_VOTING_SHARE} * max(votes) over own
            ))
        )
        select congress, chamber, rollnumber, present, previous
        from ends
        inner join voters using (congress, chamber)
        where previous - present >= 4
        group by all
        having present < previous / 2
            or min(icpsr) filter (last_rollnumber = rollnumber - 1)
            > max(icpsr) filter (last_rollnumber = rollnumber)
        order by all
    """).fetchall():
        part = Part("votes", congress, chamber)
        yield Shortfall(
            part,
            "truncated",
            f"The file looks truncated: roll call {last}, the last of {part.place}, has {present} "
            f"votes where the one before has {previous}.",
        )


def _members_without_votes(connection: DuckDBPyConnection) -> Iterator[Shortfall]:
    for congress, chamber, voting, members in connection.execute(f"""
        select congress, chamber, count(votes) as voting, count(*) as listed
        from raw.members
        left join voters using (congress, chamber, icpsr)
        anti join ({UNDER_WAY}) using (congress, chamber)
        group by all
        having voting > 0 and voting < least({_MIN_VOTING_SHARE} * listed, listed - 1)
        order by all
    """).fetchall():
        part = Part("votes", congress, chamber)
        reason = f"There are votes for only {voting} of the {members} members of {part.place}."
        yield Shortfall(part, "some_members", reason, witness="members")


def _short_tallies(connection: DuckDBPyConnection, lists_everyone: bool) -> Iterator[Shortfall]:
    slack = 0 if lists_everyone else _MOST_VOTES_SHORT
    for congress, chamber, short, compared, example in connection.execute(f"""
        select
            congress, chamber, count(*) filter (is_short) as short, count(*) as compared,
            min((rollnumber, yea_count, nay_count, yeas, positions - yeas)) filter (is_short)
        from (
            select
                *,
                yea_count + nay_count - positions as missing,
                missing > {_MAX_TALLY_EXCESS} * positions as is_short
            from tallies
            inner join raw.rollcalls using (congress, chamber, rollnumber)
        )
        where is_short is not null
        group by congress, chamber
        having count(*) filter (is_short and missing > {slack}) > {_MAX_SHORT_ROLLCALLS} * compared
            or count(*) filter (missing > {_FILTERED_SHARE} * (missing + positions)) > compared / 2
        order by all
    """).fetchall():
        part = Part("votes", congress, chamber)
        yield Shortfall(
            part,
            "short_tallies",
            f"Votes are missing from {short:,} of {compared:,} roll calls of {part.place}: "
            "roll call {} was {}-{}, and the votes add up to {}-{}.".format(*example),
            witness="rollcalls",
        )
