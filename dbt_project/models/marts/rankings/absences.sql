with members as (
    select * from {{ ref('int_members') }}
),

seats as (
    select * from {{ ref('int_seats') }}
),

names as (
    select * from {{ ref('int_person_names') }}
),

coverage as (
    select * from {{ ref('int_vote_coverage') }}
    where not is_partial
),

people as (
    select
        congress,
        chamber,
        members.person_id,
        arg_max(members.state, (seats.last_rollnumber, icpsr)) as state,
        arg_max(members.party_name, (seats.last_rollnumber, icpsr)) as party_name,
        sum(seats.missed_votes)::integer as missed_votes,
        sum(seats.eligible_votes)::integer as eligible_votes,
        sum(members.not_voting)::integer as not_voting,
        min(seats.first_day) as first_day,
        max(seats.last_day) as last_day
    from members
    inner join seats using (congress, chamber, icpsr)
    group by all
    -- A sum over only some of a person's ids would read as their whole record.
    having bool_and(seats.eligible_votes is not null and seats.is_speaker is not true)
)

select
    congress,
    chamber,
    person_id,
    names.name,
    people.state,
    people.party_name,
    people.missed_votes,
    people.eligible_votes,
    1 - people.missed_votes / people.eligible_votes as attendance,
    people.first_day,
    people.last_day,
    coverage.is_incomplete,
    case when count(people.not_voting) over (partition by congress, chamber) > 0 then coalesce(people.not_voting, 0) end
        as not_voting
from people
inner join names using (person_id)
inner join coverage using (congress, chamber)
order by congress, chamber, person_id
