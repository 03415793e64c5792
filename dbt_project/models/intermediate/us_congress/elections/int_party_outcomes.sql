with terms as (
    select * from {{ ref('int_house_terms') }}
),

-- From here on, `congress` is the House whose members faced the election.
races as (
    select * replace (congress - 1 as congress) from {{ ref('int_party_races') }}
),

next_seats as (
    select
        congress - 1 as congress,
        state,
        district,
        count(*) filter (where is_elected) as elected,
        greatest(elected, 1) as seats
    from terms
    group by congress, state, district
),

delegations as (
    select
        congress,
        state,
        count(*) filter (where district < 98 and next_district = district) as kept_numbers,
        count(*) filter (where district < 98 and next_district <> district) as changed_numbers,
        count(distinct district) filter (where district < 98) as districts
    from terms
    group by all
),

-- A district's number follows its member only while the state's numbering stands. Otherwise the
-- whole state is one pool, numbered 0, in which incumbents can be counted but not told apart.
numberings as (
    select
        delegations.congress,
        delegations.state,
        delegations.changed_numbers = 0
        and (delegations.districts = next_delegations.districts or delegations.kept_numbers >= 3)
            as is_stable
    from delegations
    inner join delegations as next_delegations
        on
            delegations.congress + 1 = next_delegations.congress
            and delegations.state = next_delegations.state
),

coverage as (
    select distinct
        source,
        congress,
        state
    from races
),

members as (
    select
        coverage.source,
        terms.*,
        if(numberings.is_stable, coalesce(terms.next_district, terms.district), 0) as pool,
        -- A leaver is not in the next House, was alive in the election year, and was their party's last holder of the
        -- seat. Only a leaver can be the defeated incumbent whom a source reports.
        terms.next_district is null
        and coalesce(terms.died >= terms.election_year, true)
        and terms.turn = max(terms.turn) over (
            partition by coverage.source, congress, state, terms.district, terms.party
        ) as is_leaver
    from terms
    inner join numberings using (congress, state)
    inner join coverage using (congress, state)
),

seats as (
    select
        congress,
        state,
        if(numberings.is_stable, next_seats.district, 0) as pool,
        sum(next_seats.seats) as seats,
        sum(next_seats.seats - next_seats.elected) as vacancies
    from next_seats
    inner join numberings using (congress, state)
    group by all
),

incumbents as (
    select
        races.source,
        congress,
        state,
        if(numberings.is_stable, races.district, 0) as pool,
        unnest(['Democrat', 'Republican']) as party,
        unnest([races.has_democratic_incumbent, races.has_republican_incumbent]) as is_running,
        races.winning_party,
        races.margin
    from races
    inner join numberings using (congress, state)
),

flagged as (
    select
        source,
        congress,
        state,
        pool,
        party,
        count(*) filter (where is_running is not null and winning_party is not null) as races,
        count(*) filter (where is_running and winning_party = party) as wins,
        count(*) filter (where is_running and winning_party <> party) as losses,
        max(margin) filter (where is_running and winning_party <> party) as losing_margin
    from incumbents
    group by all
),

seen as (
    select
        source,
        congress,
        state,
        pool,
        party,
        count(next_district) as stayers,
        count(*) filter (where is_leaver) as leavers,
        bool_and(is_elected) as has_one_holder
    from members
    group by all
),

verdicts as (
    select
        flagged.*,
        seen.leavers,
        flagged.wins - seen.stayers as unexplained_wins,
        -- An incumbent lost in a district that none of the party's leavers held.
        bool_or(flagged.losses > coalesce(seen.leavers, 0)) over (
            partition by source, congress, state, party
        ) as has_stray_loss,
        case
            when unexplained_wins <= 0 and flagged.losses = seen.leavers then 'lost'
            when flagged.losses > 0 or flagged.races < seats.seats or has_stray_loss then null
            when unexplained_wins <= 0 then 'absent'
            -- The winner died or resigned before the next House met.
            when seen.has_one_holder and seen.leavers = 1 and seats.vacancies = 1 then 'won'
        end as verdict
    from flagged
    left join seen using (source, congress, state, pool, party)
    inner join seats using (congress, state, pool)
),

outcomes as (
    select
        members.*,
        case
            when members.next_district is not null then 'won'
            when members.is_leaver then verdicts.verdict
            else 'absent'
        end as outcome,
        case when outcome = 'lost' and verdicts.leavers = 1 then -verdicts.losing_margin end
            as losing_margin
    from members
    left join verdicts using (source, congress, state, pool, party)
)

select
    outcomes.source,
    outcomes.congress,
    outcomes.person_id,
    outcomes.outcome,
    coalesce(outcomes.losing_margin, races.margin) as margin
from outcomes
left join races
    on
        outcomes.source = races.source
        and outcomes.congress = races.congress
        and outcomes.person_id = races.winner_id
