"""LegiScan's CSV datasets: one folder or zip for each session of a state."""

import re
from datetime import date

from loaders.legislatures import CHAMBER
from loaders.legislatures.adapter import Adapter, Signpost, column, number, published
from loaders.legislatures.codes import NOT_VOTING
from loaders.sources.legiscan.bills import BILLS, GIVE_BILLS, HISTORY, unescaped
from loaders.sources.legiscan.committees import KINDS
from loaders.sources.legiscan.sessions import SESSION

JSON_DATASET = Signpost(
    r'\A\s*\{\s*"(roll_call|person|bill)"\s*:\s*\{',
    "part of LegiScan's JSON dataset, which is not read. At legiscan.com/datasets, take the "
    "session's CSV download instead, and load that zip as it is.",
)


def _date(cell: str, _: bool) -> str:
    """LegiScan writes an unknown date as 0000-00-00, or as the start of Unix time."""
    try:
        if not re.fullmatch(r"\d{4}-\d\d-\d\d", cell) or date.fromisoformat(cell).year > 1970:
            return cell
    except ValueError:
        pass
    raise ValueError("a day on which it can have met")


_ROLLCALL, _PERSON = number("roll_call_id").filled(), number("people_id", 1).filled()
_VOTES = published("legiscan_votes", "people_id", _ROLLCALL, _PERSON, number("vote", 1, 4).filled())
_PEOPLE = published(
    "legiscan_people",
    "people_id",
    _PERSON,
    column("name", parse=unescaped).present(),
    column("party").present(),
    column("district"),
    number("committee_id"),
)
_ROLLCALLS = published(
    "legiscan_rollcalls",
    "yea",
    _ROLLCALL,
    number("bill_id"),
    column("date", "date", _date).present(),
    CHAMBER.present(),
    column("description", parse=unescaped).present(),
    *(number(name, high=32_000).present() for name in ("yea", "nay", "total")),
)

_IS_MISDATED = "year(date) - start_year not between -1 and 2"

LEGISCAN = Adapter(
    "LegiScan",
    (_VOTES, _PEOPLE, _ROLLCALLS, BILLS, HISTORY),
    rollcalls=f"""
    {SESSION}; {KINDS};
    insert into given_rollcalls by name
    select distinct on (roll_call_id, bill_id)
        session.* exclude (state), kinds.chamber, roll_call_id as rollcall, kind,
        roll_call_id as place, roll_call_id as entry, if({_IS_MISDATED}, null, date) as date,
        coalesce(bill_number, nullif(bill_id, 0)::varchar) as bill,
        legiscan_rollcalls.description as question, title as description, yea as yeas, nay as nays
    from legiscan_rollcalls
    inner join kinds using (roll_call_id)
    left join legiscan_bills using (bill_id)
    cross join session
    order by legiscan_rollcalls.line, legiscan_bills.line
    """,
    votes=r"""
    select
        legiscan_votes.line, term, chamber, roll_call_id as rollcall, people_id as member, vote,
        name,
        case party
            when 'D' then 'Democrat' when 'R' then 'Republican' when 'I' then 'Independent'
            when 'G' then 'Green' when 'L' then 'Libertarian' when 'N' then 'Nonpartisan'
            else party
        end as party,
        case party when 'D' then 100 when 'R' then 200 end as party_code,
        case when (chamber = 'Senate') = is_senate_district then district_number end as district
    from legiscan_votes
    inner join kinds using (roll_call_id)
    left join (
        select distinct on (people_id)
            *, district like 'SD%' as is_senate_district,
            try_cast(regexp_extract(district, '^[HS]D-(\d{1,4})$', 1) as integer) as district_number
        from legiscan_people
        order by line
    ) using (people_id)
    cross join session
    where coalesce(committee_id, 0) = 0
    """,
    bills=GIVE_BILLS,
    optional=(BILLS, HISTORY),
    codes={"1": 1, "2": 6, "3": NOT_VOTING, "4": 9},
    checks=(
        """
        select null, 'neither its bills, its folder nor its dates give the session''s year.', true
        from session
        where coalesce(start_year, 0) not between 1000 and 2999 and exists (from legiscan_votes)
        """,
        """
        select
            min(line),
            'roll call ' || arg_min(roll_call_id, line) || ' is missing from rollcalls.csv, so '
                || 'its votes cannot be used. In all there are '
                || count(distinct roll_call_id) || ' such.',
            count(distinct roll_call_id) > 1 + 0.01 * (select count(*) from kinds)
        from legiscan_votes anti join legiscan_rollcalls using (roll_call_id)
        having count(*) > 0
        """,
        """
        select
            min(line),
            'people.csv lacks ' || count(distinct people_id) || ' of the voters, such as '
                || arg_min(people_id, line) || ', so their names and parties are not known.',
            count(distinct people_id) > greatest(2, 0.03 * (select count(*) from legiscan_people))
        from legiscan_votes anti join legiscan_people using (people_id)
        having count(*) > 0
        """,
        """
        select null, 'roll call ' || min(roll_call_id) || ' has a tally but no votes, and '
            || 'is left out. In all there are ' || count(*) || ' such.', false
        from kinds where is_lost and kind = 'unrecorded'
        having count(*) > 0
        """,
        """
        select null, 'roll call ' || min(roll_call_id) || ' has no chamber, and is placed by its '
            || 'voters. In all there are ' || count(*) || ' such.', false
        from legiscan_rollcalls where chamber is null
        having count(*) > 0
        """,
        f"""
        select null, 'roll call ' || min(roll_call_id) || ' is dated '
            || arg_min(date, roll_call_id) || ', outside its session, and is loaded without a '
            || 'date. In all there are ' || count(*) || ' such.', false
        from legiscan_rollcalls, session where {_IS_MISDATED}
        having count(*) > 0
        """,
        """
        select null, 'without bills.csv, a bill is known only by its bill_id.', false
        from legiscan_bills having count(*) = 0
        """,
        """
        select null, 'it has no member''s vote on the floor of the '
            || string_agg(chamber, ' or the ' order by chamber)
            || ', whose roll calls are kept in other_rollcalls.', false
        from (
            select chamber from kinds where chamber <> 'Joint'
            group by chamber having not bool_or(kind = 'floor')
        )
        having count(*) > 0
        """,
    ),
    state="select state from session",
    unused=("sponsors.csv", "documents.csv", "README.md", "LICENSE", "hash.md5"),
    upgrades=("which members were listed as not voting", "the bills and their history"),
)
