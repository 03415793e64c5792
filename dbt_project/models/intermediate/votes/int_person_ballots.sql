with ballots as (
    select * from {{ ref('int_ballots') }}
),

members as (
    select * from {{ ref('int_members') }}
),

people as (
    select * from {{ ref('int_person_names') }}
),

caucuses as (
    select * from {{ ref('int_caucuses') }}
),

settings as (
    select * from {{ ref('stg_settings') }}
),

merged as (
    select
        ballots.congress,
        ballots.chamber,
        members.person_id,
        ballots.contested,
        arg_max(ballots.icpsr, (bit_count(ballots.voted::bit & ballots.contested::bit), ballots.icpsr)) as icpsr,
        min(members.party_code) <> max(members.party_code) as is_switcher,
        bit_or(ballots.yeas::bit) as any_yeas,
        {{ if_midway('bit_or(ballots.abstained::bit) as any_abstained,') }}
        bit_or(xor(ballots.voted::bit, ballots.yeas::bit)) as any_nays
    from ballots
    inner join members using (congress, chamber, icpsr)
    group by all
),

counted as (
    select
        *,
        -- A yea under one id and a nay under another is no position.
        xor(any_yeas, any_nays) as voted,
        bit_count(voted & contested::bit)::integer as contested_votes,
        contested_votes / nullif(bit_count(contested::bit), 0) as participation
    from merged
)

select
    counted.congress,
    counted.chamber,
    counted.person_id,
    counted.icpsr,
    people.name,
    members.state,
    members.party_code,
    members.party_name,
    caucuses.caucus_party_code,
    caucuses.caucus_party,
    coalesce(counted.is_switcher, false) as is_switcher,
    counted.contested_votes,
    counted.participation,
    counted.contested_votes >= settings.min_votes and counted.participation >= settings.min_participation
        as is_regular,
    counted.voted::blob as voted,
    (counted.voted & counted.any_yeas)::blob as yeas,
    {{ if_midway('(counted.voted & counted.any_abstained)::blob as abstained,') }}
    counted.contested
from counted
inner join members using (congress, chamber, icpsr)
inner join people on counted.person_id = people.person_id
left join caucuses using (congress, chamber, icpsr)
cross join settings
order by counted.congress, counted.chamber, counted.person_id
