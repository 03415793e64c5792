with ballots as (
    select * from {{ ref('int_ballots') }}
),

members as (
    select * from {{ ref('int_members') }}
),

regulars as (
    select * from {{ ref('int_person_ballots') }}
    where is_regular
),

caucuses as (
    select * from {{ ref('int_caucuses') }}
),

majorities as (
    select * from {{ ref('int_majorities') }}
)

select
    ballots.congress,
    ballots.chamber,
    ballots.icpsr,
    members.person_id,
    regulars.name,
    caucuses.caucus_party,
    caucuses.caucus_party_code = majorities.majority_party_code as is_majority,
    ballots.voted,
    ballots.yeas,
    ballots.contested
from ballots
inner join caucuses using (congress, chamber, icpsr)
inner join members using (congress, chamber, icpsr)
inner join regulars using (congress, chamber, person_id)
inner join majorities using (congress, chamber)
where caucuses.caucus_party_code in (majorities.majority_party_code, majorities.minority_party_code)
order by ballots.congress, ballots.chamber, ballots.icpsr
