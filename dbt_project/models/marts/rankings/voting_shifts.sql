with shifts as (
    select * from {{ ref('int_voting_shifts') }}
),

ballots as (
    select * from {{ ref('int_sided_ballots') }}
),

people as (
    select * from {{ ref('int_person_ballots') }}
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
)

select
    shifts.congress,
    shifts.chamber,
    people.person_id,
    people.name,
    people.state,
    ballots.caucus_party,
    people.is_switcher,
    shifts.rollnumber,
    rollcalls.date,
    shifts.earliest_rollnumber,
    earliest.date as earliest_date,
    shifts.latest_rollnumber,
    latest.date as latest_date,
    shifts.votes_before,
    shifts.votes_after,
    shifts.loyalty_before,
    shifts.loyalty_after,
    shifts.party_loyalty_before,
    shifts.party_loyalty_after,
    shifts.p_value
from shifts
inner join ballots using (congress, chamber, icpsr)
inner join people using (congress, chamber, person_id)
left join rollcalls using (congress, chamber, rollnumber)
left join rollcalls as earliest
    on
        shifts.congress = earliest.congress and shifts.chamber = earliest.chamber
        and shifts.earliest_rollnumber = earliest.rollnumber
left join rollcalls as latest
    on
        shifts.congress = latest.congress and shifts.chamber = latest.chamber
        and shifts.latest_rollnumber = latest.rollnumber
order by shifts.congress, shifts.chamber, people.person_id, shifts.rollnumber
