"""LegiScan's CSV datasets: one folder or zip for each session of a state."""

import html

from loaders.legislatures import CHAMBER
from loaders.legislatures.adapter import Adapter, column, file, number
from loaders.reading import cells


def _text(cell: str, _: bool) -> str:
    return cells.text(html.unescape(cell), _)


def _date(cell: str, _: bool) -> str | None:
    return None if cell == "0000-00-00" else cell


_ROLLCALL, _PERSON = number("roll_call_id").filled(), number("people_id", 1).filled()
_VOTES = file("legiscan_votes", "people_id", _ROLLCALL, _PERSON, number("vote", 1, 4).filled())
_PEOPLE = file(
    "legiscan_people",
    "people_id",
    _PERSON,
    column("name", parse=_text).present(),
    column("party").present(),
    column("district"),
    number("committee_id"),
)
_ROLLCALLS = file(
    "legiscan_rollcalls",
    "yea",
    _ROLLCALL,
    number("bill_id"),
    column("date", "date", _date).present(),
    CHAMBER.filled(),
    column("description", parse=_text).present(),
    *(number(name, high=32_000).present() for name in ("yea", "nay", "total")),
)
_BILLS = file(
    "legiscan_bills",
    "bill_number",
    number("bill_id").filled(),
    column("bill_number").present(),
    column("title", parse=_text),
    column("url"),
)

# A bill's address names its state and session, as in /AZ/bill/HB2001/2011/X1. So does the folder.
_SESSION = r"""
    create temp table session as
    with named as (
        select
            regexp_extract(
                coalesce((select mode(url) from legiscan_bills), ''),
                'legiscan.com/(\w\w)/bill/[^/]+/(\d{4})(?:/X(\d+))?', ['state', 'year', 'special']
            ) as address,
            regexp_extract(
                replace(path, '\', '/'), '(?:\b([A-Z]{2})/)?(\d{4})-\d{4}_([^/]*)/csv/[^/]*$',
                ['state', 'year', 'title']
            ) as folder
        from given
    ),
    found as (
        select
            coalesce(nullif(address.state, ''), nullif(folder.state, '')) as state,
            coalesce(
                try_cast(address.year as integer), try_cast(folder.year as integer),
                (select year(min(date)) from legiscan_rollcalls)
            ) as start_year,
            (select year(max(date)) from legiscan_rollcalls) as end_year,
            case
                when address.year <> '' then coalesce(try_cast(address.special as integer), 0)
                when regexp_matches(folder.title, 'Special|Extra') then coalesce(try_cast(
                    regexp_extract(folder.title, '(\d+).._(Special|Extra)', 1) as integer
                ), 1)
                else 0
            end as special
        from named
    )
    select
        state, start_year, special > 0 as is_special,
        case when special < 10 and start_year < 3000 then 10 * start_year + special end as term,
        case
            when special > 0 then start_year || ' special session ' || special
            when end_year > start_year then start_year || '-' || (start_year + 1) || ' session'
            else start_year || ' session'
        end as term_label
    from found
"""

# No column tells a committee from the floor, and each state has its own words. So this goes by how
# many of the chamber's own members are listed, and by wording only as the state itself uses it.
_KINDS = r"""
    create temp table kinds as
    with ballots as (
        select distinct roll_call_id, people_id, chamber
        from legiscan_votes
        inner join legiscan_rollcalls using (roll_call_id)
    ),
    homes as (
        select people_id, arg_max(chamber, (votes, chamber)) as home
        from (select people_id, chamber, count(*) as votes from ballots group by all)
        where chamber <> 'Joint'
        group by all
    ),
    turnouts as (
        select roll_call_id, count(*) as voters, count(*) filter (home = chamber) as own
        from ballots
        left join homes using (people_id)
        group by all
    ),
    -- Districts are today's, so they give only a rough size, for a session with no floor vote.
    rosters as (
        select district like 'SD%' as is_senate, 0.6 * count(distinct district) as least_seats
        from legiscan_people
        where district is not null
        group by all
    ),
    sized as (
        select
            roll_call_id, chamber, voters, own, total,
            greatest(max(own) over (partition by chamber), least_seats) as seats,
            regexp_extract_all(lower(regexp_extract(description, '^[^:(]*')), '\pL+')[:3] as words
        from (select distinct on (roll_call_id) * from legiscan_rollcalls order by line)
        left join turnouts using (roll_call_id)
        left join rosters on (chamber = 'Senate') = is_senate
    ),
    judged as (
        select
            *,
            coalesce(own, total) >= 0.75 * seats or (
                coalesce(own, total) >= 0.5 * seats
                and bool_or(own >= 0.75 * seats) over (partition by chamber, words)
            ) as is_floor
        from sized
    )
    select
        roll_call_id,
        case
            when voters is not null then case
                when is_floor and own >= 0.75 * voters then 'floor'
                when voters > 0.5 * (select count(*) from homes) and own < 0.75 * voters
                    then 'joint'
                else 'committee'
            end
            -- Many floor tallies with no votes mean a cut file, which the gaps will then show.
            when is_floor and count(*) filter (is_floor and voters is null) over ()
                > 2 + 0.01 * count(*) filter (is_floor) over () then 'floor'
            else 'unrecorded'
        end as kind,
        is_floor and voters is null as is_lost
    from judged
"""

_GIVEN = r"""
    insert into given_rollcalls by name
    select distinct on (roll_call_id)
        session.* exclude (state), chamber, roll_call_id as rollcall, kind, roll_call_id as place,
        date, bill_number as bill, legiscan_rollcalls.description as question,
        title as description, yea as yeas, nay as nays
    from legiscan_rollcalls
    inner join kinds using (roll_call_id)
    left join legiscan_bills using (bill_id)
    cross join session
    order by legiscan_rollcalls.line, legiscan_bills.line;

    insert into given_votes by name
    select
        legiscan_votes.line, term, chamber, rollcall, people_id as member, vote, name,
        case party
            when 'D' then 'Democrat' when 'R' then 'Republican' when 'I' then 'Independent'
            when 'G' then 'Green' when 'L' then 'Libertarian' when 'N' then 'Nonpartisan'
            else party
        end as party,
        case party when 'D' then 100 when 'R' then 200 end as party_code,
        case when (chamber = 'Senate') = (district like 'SD%')
            then try_cast(regexp_extract(district, '^[HS]D-(\d{1,4})$', 1) as integer)
        end as district
    from legiscan_votes
    inner join given_rollcalls on roll_call_id = place
    left join (select distinct on (people_id) * from legiscan_people order by line)
        using (people_id)
    where coalesce(committee_id, 0) = 0
"""

LEGISCAN = Adapter(
    "LegiScan",
    (_VOTES, _PEOPLE, _ROLLCALLS, _BILLS),
    ";".join((_SESSION, _KINDS, _GIVEN)),
    optional=(_BILLS,),
    codes={"1": 1, "2": 6, "3": 9, "4": 9},
    checks=(
        """
        select line, 'roll call ' || roll_call_id || ' is missing from rollcalls.csv.', true
        from legiscan_votes anti join legiscan_rollcalls using (roll_call_id)
        """,
        """
        select
            min(line),
            'people.csv lacks ' || count(distinct people_id) || ' of the voters, such as '
                || arg_min(people_id, line) || ', so their names and parties are not known.',
            count(distinct people_id) > 0.03 * (select count(*) from legiscan_people)
        from legiscan_votes anti join legiscan_people using (people_id)
        having count(*) > 0
        """,
        """
        select null, 'roll call ' || min(roll_call_id) || ' has a tally but no votes, and '
            || 'is left out. In all there are ' || count(*) || ' such.', false
        from kinds where is_lost and kind = 'unrecorded'
        having count(*) > 0
        """,
    ),
    state="select state from session",
    unused=("sponsors.csv", "history.csv", "documents.csv", "README.md", "LICENSE", "hash.md5"),
)
