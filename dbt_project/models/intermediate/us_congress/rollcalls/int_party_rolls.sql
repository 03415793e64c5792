with vote_types as (
    select * from {{ ref('int_vote_types') }}
    where likely_vote_type = 'passage' and {{ can_become_law('bill_id') }}
),

outcomes as (
    select * from {{ ref('int_outcomes') }}
    where is_passed is not null
),

party_tallies as (
    select * from {{ ref('int_party_tallies') }}
),

majorities as (
    select * from {{ ref('int_majorities') }}
)

select
    congress,
    chamber,
    rollnumber,
    party_tallies.party_code,
    party_tallies.party_code = majorities.majority_party_code as is_majority,
    vote_types.bill_id,
    vote_types.is_suspension,
    coalesce(party_tallies.is_yea = outcomes.is_passed, false) as is_win,
    outcomes.is_passed and party_tallies.nays > party_tallies.yeas as is_roll
from party_tallies
inner join vote_types using (congress, chamber, rollnumber)
inner join outcomes using (congress, chamber, rollnumber)
left join majorities using (congress, chamber)
order by congress, chamber, rollnumber, party_tallies.party_code
