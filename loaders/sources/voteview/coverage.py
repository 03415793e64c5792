"""Whether a chamber's files hold all of it, judged by what is known of Congress.

These checks read the summaries of `engine.coverage`. They catch the files that were filtered alike,
and so do not contradict each other.
"""

from bisect import bisect
from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from loaders.engine.coverage import UNDER_WAY
from loaders.engine.faults import Fault, Shortfall
from loaders.engine.parts import Part
from loaders.engine.record import Source
from loaders.errors import OTHER_LEGISLATURE, refusal
from loaders.reading.rows import read_rows

# By the first Congress to which each applies: the states represented in both chambers, and the
# House's seats at the last apportionment. Those of the seceded states are left out in 37-40.
# fmt: off
_STATES = {
    1: 13, 2: 15, 4: 16, 8: 17, 12: 18, 14: 19, 15: 21, 16: 22, 17: 24, 24: 26, 29: 28, 30: 30,
    31: 31, 35: 33, 37: 25, 40: 33, 41: 37, 44: 38, 51: 44, 54: 45, 60: 46, 62: 48, 86: 50,
}
_HOUSE_SEATS = {
    1: 65, 3: 105, 8: 141, 13: 181, 18: 213, 23: 240, 28: 223, 33: 234, 37: 175, 41: 241, 43: 292,
    48: 325, 53: 356, 58: 386, 63: 435,
}
# fmt: on
_NOT_STATES = ("DC", "PR", "GU", "VI", "MP", "AS", "AQ", "USA")
_MIN_FILLED_SEATS = 0.95
# The shortest Congress has 52 roll calls. A handful is somebody's example, or a Congress's start.
_MIN_ROLLCALLS = 20
_MAX_DAYS_AHEAD = 180
# Far above what any state has sent to one Congress, replacements included.
_MOST_SENATORS, _MOST_REPRESENTATIVES = 12, 70
_LEAST_STATE_HOUSE = 30
_ORD_CHAMBERS = """
    select ord_members.*
    from raw.ord_members
    semi join judged using (congress, chamber)
    semi join raw.parts
        on parts.table_name = 'votes' and parts.is_current
        and parts.source_id = ord_members.source_id and parts.congress = ord_members.congress
    where cast_codes is not null
"""


@dataclass(frozen=True)
class _Roster:
    """Who votes in a chamber. The last four are known only once its members are loaded."""

    congress: int
    chamber: str
    voters: int
    voters_with_holes: int
    share_of_holes: float
    states: int
    parties: list[int]
    silent_parties: list[int]
    silent_states: list[str]


def shortfalls(connection: DuckDBPyConnection) -> Iterator[Shortfall]:
    """Return the evidence against the summarised chambers."""
    yield from _cut_ord_files(connection)
    under_way = connection.execute(UNDER_WAY).fetchall()
    for roster in _real_rosters(connection):
        part = Part("votes", roster.congress, roster.chamber)
        for name, reason in _oddities(roster, part.place):
            if name in ("one_party", "holes") or part.key not in under_way:
                yield Shortfall(part, name, reason)
    yield from _early_ends(connection)


def misordered_ord_files(
    connection: DuckDBPyConnection, files: Mapping[Part, object]
) -> Iterator[Fault]:
    """Refuse ORD votes beside a rollcalls CSV that numbers the roll calls differently."""
    for congress, chamber, differing in connection.execute(f"""
        select
            congress, chamber,
            -- The slack is for the president's position and for small corrections.
            count(*) filter (yea_count not between cast_yeas - 2 and yeas + 2) as differing
        from tallies
        semi join ({_ORD_CHAMBERS}) using (congress, chamber)
        inner join raw.rollcalls using (congress, chamber, rollnumber)
        group by all
        having differing > 0.02 * count(*)
        order by all
    """).fetchall():
        part = Part("votes", congress, chamber)
        cause = (
            f"{files[part]} and {files[part._replace(table='rollcalls')]} conflict: the yeas of "
            f"{differing} roll calls of {part.place} differ, so the ORD file is truncated or is in "
            "another order and would get the wrong dates. Use the votes CSV, or leave the "
            "rollcalls out."
        )
        yield Fault(part, refusal(cause))


def strangers(connection: DuckDBPyConnection, files: Mapping[Part, object]) -> Iterator[Fault]:
    """Refuse a chamber that is plainly another legislature's, numbered as if it were a Congress."""
    for congress, chamber, state, members in connection.execute(f"""
        select congress, chamber, state_abbrev, count(*)
        from raw.members
        semi join judged using (congress, chamber)
        where not exists (from meta.sources where is_simulated)
        group by congress, chamber, state_abbrev
        qualify count(*) > case
            when chamber = 'Senate' then {_MOST_SENATORS}
            -- One state's delegation, cut from a real file, keeps its bioguide ids.
            when count(*) over (partition by congress, chamber) = 1 and count(bioguide_id) = 0
                then {_LEAST_STATE_HOUSE}
            else {_MOST_REPRESENTATIVES}
        end
        order by all
    """).fetchall():
        part = Part("members", congress, chamber)
        cause = f"{part.place} has {members} members from {state}, so this is not Congress."
        path = files.get(part) or files[part._replace(table="ord_members")]
        yield Fault(part, refusal(f"{cause} {OTHER_LEGISLATURE}", str(path)))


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
            files.get(part._replace(table="members")) or files[part._replace(table="ord_members")]
        )
        others = f", as are {total - 1:,} other voters" if total > 1 else ""
        cause = (
            f"icpsr {icpsr} votes in {part.place} but is missing from the members in "
            f"{members}{others}. Load a whole members file, as new as the votes."
        )
        yield Fault(part, refusal(cause, str(files[part]), line, unit))


def _oddities(roster: _Roster, place: str) -> Iterator[tuple[str, str]]:
    states = _in_force(_STATES, roster.congress)
    seats = _in_force(_HOUSE_SEATS, roster.congress) if roster.chamber == "House" else 2 * states
    if len(roster.parties) == 1:
        yield "one_party", f"All who vote in {place} are of one party, code {roster.parties[0]}."
    for party in roster.silent_parties:
        yield "some_members", f"No member of party {party} has a vote in {place}."
    if roster.silent_states:
        yield "some_members", f"Nobody from {', '.join(roster.silent_states)} votes in {place}."
    # A state's only seat may be vacant.
    if 0 < roster.states < states - (roster.chamber == "House"):
        yield "some_states", f"Only {roster.states} of the {states} states vote in {place}."
    if roster.voters < _MIN_FILLED_SEATS * seats:
        yield "some_seats", f"Only {roster.voters} members vote in {place}, of {seats} seats."
    # In real files under a third of the members lack a row, and 2% of rows or more are absences.
    if roster.voters_with_holes > roster.voters / 2 and roster.share_of_holes > 0.01:
        reason = (
            f"{roster.voters_with_holes} of the {roster.voters} members who vote in {place} have "
            "no row on some roll calls during their service, as when absences (cast codes 7-9) "
            "are dropped."
        )
        yield "holes", reason


def _in_force(by_first_congress: Mapping[int, int], congress: int) -> int:
    firsts = list(by_first_congress)
    return by_first_congress[firsts[bisect(firsts, congress) - 1]]


def _real_rosters(connection: DuckDBPyConnection) -> list[_Roster]:
    """Describe the chambers that pass for real ones, which is all that history can contradict.

    That leaves out simulations, and examples whose ids run 1, 2, 3 and have no bioguide id.
    """
    rows = connection.execute(f"""
        with people as (
            select
                *,
                last_rollnumber - first_rollnumber + 1 - votes as holes,
                count(votes) over by_party = 0 and count(*) over by_party > 1 as is_party_silent,
                count(votes) over by_state = 0 and count(*) over by_state > 1 as is_state_silent,
                icpsr - lag(icpsr) over (partition by congress, chamber order by icpsr) as id_step
            from voters
            full join raw.members using (congress, chamber, icpsr)
            anti join (from raw.members where chamber = 'President') as presidents
                using (congress, icpsr)
            semi join (
                select congress, chamber from tallies
                group by all having count(*) >= {_MIN_ROLLCALLS}
            ) using (congress, chamber)
            where coalesce(state_abbrev, '') not in {_NOT_STATES}
            window
                by_party as (partition by congress, chamber, party_code),
                by_state as (partition by congress, chamber, state_abbrev)
        )
        select
            congress, chamber, count(votes), count(*) filter (holes > 0),
            coalesce(sum(holes) / sum(holes + votes), 0),
            count(distinct state_abbrev) filter (votes > 0),
            list_distinct(list(if(votes > 0, party_code, null))),
            list_sort(list_distinct(list(if(is_party_silent, party_code, null)))),
            list_sort(list_distinct(list(if(is_state_silent, state_abbrev, null))))
        from people
        where not exists (from meta.sources where is_simulated)
        group by all
        having count(bioguide_id) > 0 or count(*) filter (id_step > 1) > count(*) / 5
        order by all
    """).fetchall()
    return [_Roster(*row) for row in rows]


def _cut_ord_files(connection: DuckDBPyConnection) -> Iterator[Shortfall]:
    """Catch an ORD file cut at a line's end: it runs through the states alphabetically."""
    for congress, chamber, last_state in connection.execute(f"""
        select
            congress, chamber,
            case when congress > 51 then 'WY' when congress > 30 then 'WI' else 'VA' end as last
        from ({_ORD_CHAMBERS})
        group by all
        having count(distinct state_abbrev) >= 5 and not list_contains(list(state_abbrev), last)
        order by all
    """).fetchall():
        part = Part("votes", congress, chamber)
        reason = f"The file looks truncated: {part.place} has nobody from {last_state}."
        yield Shortfall(part, "truncated", reason)


def _early_ends(connection: DuckDBPyConnection) -> Iterator[Shortfall]:
    """The votes may trail the roll calls file in session, but not for long once it is over."""
    for congress, chamber, voted, listed in connection.execute(f"""
        select congress, chamber, max(date) filter (votes > 0) as voted, max(date) as listed
        from raw.rollcalls
        left join tallies using (congress, chamber, rollnumber)
        where congress < (
            select max(congress) from raw.parts where table_name = 'votes' and is_current
        )
        group by all
        having listed - voted > {_MAX_DAYS_AHEAD}
        order by all
    """).fetchall():
        part = Part("votes", congress, chamber)
        reason = f"The votes of {part.place} stop on {voted}, and its roll calls on {listed}."
        yield Shortfall(part, "early_end", reason, witness="rollcalls")
