"""The staged roll calls, members and votes into the raw tables."""

from collections.abc import Mapping

from duckdb import DuckDBPyConnection

from loaders.legislatures import ALL_CHAMBERS
from loaders.legislatures.adapter import Bundle
from loaders.legislatures.codes import NOT_VOTING

_INDEPENDENT = r"independents?|ind\.?|ni|non.?(attached|inscrits?|partisan|affiliated)|unaffiliated"


def _number(text: str) -> str:
    """Return SQL for a number that depends on the text alone, above any that is taken as given."""
    return f"(10_000_000 + md5_number_lower({text}) % 2_137_000_000)::integer"


# `turn` orders a sitting's roll calls in time. One with no date follows its neighbour in the file.
_NUMBER_ROLLCALLS = """
    create temp table numbered as
    with dated as (
        select
            *,
            last_value(date ignore nulls) over (
                partition by sitting order by place, call rows unbounded preceding
            ) as day
        from calls
    ),
    -- Where roll calls keep the source's numbers, removing a repeat would leave a gap. Count the
    -- repeats so that later numbers can move down.
    repeats as (
        select sitting, number, row_number() over (partition by sitting order by number) as before
        from (select sitting, number from listings except select sitting, number from calls)
        where number is not null
    )
    select
        dated.*,
        row_number() over (partition by sitting order by day nulls first, place, call) as turn,
        coalesce(dated.number - coalesce(before, 0), row_number() over (
            partition by sitting, kind order by day nulls first, place, call
        ))::integer as rollnumber
    from dated
    asof left join repeats using (sitting, number)
"""
# As at Voteview, a member takes a further number with each change of party within a term.
_SEAT_MEMBERS = f"""
    create temp table described as
    select
        * exclude (party),
        if(regexp_full_match(lower(party), '{_INDEPENDENT}'), 'Independent', party) as party_name,
        rtrim(lower(party_name), '.') as party
    from voters
    inner join persons using (voter);

    create temp table switchers as
    from described qualify count(distinct party) over (partition by person) > 1;

    -- A wide table's columns may be out of order, so each of its rows stays within one spell.
    create temp table row_starts as
    select voter, line, min(turn) as row_start
    from ballots
    semi join switchers using (voter)
    inner join numbered using (call)
    group by voter, line
    having count(line) > 1;

    create temp view timed_ballots as
    select ballots.*, coalesce(row_start, turn) as moment
    from ballots
    inner join numbered using (call)
    left join row_starts using (voter, line);

    create temp table spells as
    with changes as (
        select person, party, moment as turn
        from timed_ballots
        inner join switchers using (voter)
        where is_party_sure and party is not null
        qualify party is distinct from lag(party) over (partition by person order by moment)
    ),
    starts as (
        from changes
        union all
        select person, min(party), 0 from described anti join changes using (person) group by person
    )
    select
        person, party, row_number() over in_turn as spell,
        row_number() over (partition by person, party, turn = first_turn order by turn) as stint,
        if(spell = 1, 0, turn) as since, coalesce(lead(turn) over in_turn - 1, 2 ** 31) as until
    from (select *, min(turn) over (partition by person) as first_turn from starts)
    window in_turn as (partition by person order by turn);

    create temp table seats as
    select
        *,
        case
            when spell = 1 then member
            else concat_ws(chr(31), member, party, nullif(stint, 1))
        end as identity,
        case
            when regexp_full_match(identity, '[1-9][0-9]{{0,6}}') then identity::integer
            else {_number("identity")}
        end as icpsr,
        coalesce(given_code, if(party = 'independent', 328, {_number("party")})) as party_code
    from (
        select
            spells.*, sitting, member, coalesce(max(name), member) as name,
            min(party_name) as party_name, min(party_code) as given_code, max(state) as state,
            max(district) as district, bool_or(is_listed) as is_listed
        from spells
        inner join described
            on spells.person = described.person and coalesce(spells.party = described.party, true)
        group by spells.person, spells.party, spell, stint, since, until, sitting, member
    );

    create temp view seated_ballots as
    select
        numbered.sitting, rollcall, kind = 'floor' as is_floor, rollnumber, icpsr, name,
        if(cast_code = {NOT_VOTING}, 9, cast_code)::tinyint as cast_code,
        ballots.cast_code = {NOT_VOTING} as is_not_voting
    from timed_ballots as ballots
    inner join persons using (voter)
    inner join numbered using (call)
    inner join seats on persons.person = seats.person and moment between since and until
"""
_CHECKS = (
    """
    select max(source_id), 'the chamber is written both ' || min(chamber) || ' and '
        || max(chamber) || '. Choose one spelling.'
    from (select source_id, chamber from sittings union select 0, chamber from raw.terms)
    group by lower(chamber) having min(chamber) <> max(chamber) and max(source_id) > 0
    """,
    """
    select max(source_id), 'by rare chance, the members ' || min(member) || ' and '
        || max(member) || ' would get the same number. Change the id of one.'
    from (
        select source_id, icpsr, member from seats inner join sittings using (sitting)
        union select 0, icpsr, person_id from raw.members
    )
    group by icpsr having min(member) <> max(member) and max(source_id) > 0
    """,
)
_ABOUT = """
    rollcall as rollcall_id, date, bill as bill_number, question as vote_question,
    description as vote_desc, yeas as yea_count, nays as nay_count
"""
_STORE = f"""
    create temp view places as select sitting, source_id, congress, chamber from sittings;
    create temp view placed as
    select numbered.* exclude (chamber), places.* exclude (sitting)
    from numbered inner join places using (sitting);

    insert into raw.votes by name
    select source_id, congress, chamber, rollnumber, icpsr, cast_code
    from seated_ballots inner join places using (sitting)
    where is_floor
    order by sitting, rollnumber, icpsr;

    insert into raw.committee_votes by name
    select source_id, congress, chamber, rollcall as rollcall_id, icpsr, name, cast_code
    from seated_ballots inner join places using (sitting)
    where not is_floor
    order by all;

    insert into raw.rollcalls by name
    select
        source_id, congress, chamber, rollnumber, {_ABOUT}, detail as dtl_desc,
        result as vote_result
    from placed where kind = 'floor' order by all;

    insert into raw.other_rollcalls by name
    select source_id, congress, chamber, kind, {_ABOUT}
    from placed where kind <> 'floor' order by all;

    insert into raw.rollcall_bills by name
    select
        source_id, congress, placed.chamber, rollnumber, listings.bill as bill_number,
        arg_min(listings.rollcall, (listings.date is null, listings.place)) as rollcall_id,
        arg_min(listings.description, listings.place) as vote_desc
    from listings inner join placed using (call)
    where placed.kind = 'floor' and listings.bill is not null
    group by all order by all;

    create temp view whole_terms as
    select distinct source_id, term, congress, '{ALL_CHAMBERS}' as chamber from sittings;
    insert into raw.bills by name
    select * exclude (term) from whole_terms inner join staged_bills using (source_id, term)
    order by all;
    insert into raw.bill_history by name
    select * exclude (term) from whole_terms inner join staged_history using (source_id, term)
    order by all;

    insert into raw.topics by name
    select distinct source_id, congress, chamber, rollnumber, 'issue' as scheme, topic
    from (select *, unnest(topics) as topic from placed where kind = 'floor')
    where topic <> '';

    create temp table seated as
    select *
    from seats
    inner join places using (sitting)
    left join (
        select sitting, icpsr, count(*) filter (is_not_voting) as not_voting
        from seated_ballots where is_floor group by all
    ) using (sitting, icpsr)
    where not_voting is not null or is_listed;

    insert into raw.members by name
    select
        source_id, congress, chamber, icpsr, member as person_id, name as bioname, party_code,
        state as state_abbrev, district as district_code, nullif(not_voting, 0) as not_voting
    from seated order by all;

    insert into raw.parties by name
    select
        source_id, congress, chamber, party_code, min(party_name) as party_name,
        count(*) as n_members
    from seated where party is not null group by all;

    insert into raw.terms by name
    select
        source_id, congress, chamber, term_label as label, start_year, is_special,
        term as term_id, term_number as own_number
    from sittings
"""


def store(connection: DuckDBPyConnection, bundles: Mapping[int, Bundle]) -> None:
    connection.execute(f"{_NUMBER_ROLLCALLS}; {_SEAT_MEMBERS}")
    for query in _CHECKS:
        for source_id, cause in connection.execute(f"{query} order by all limit 1").fetchall():
            raise bundles[source_id].refusal(cause)
    connection.execute(_STORE)
