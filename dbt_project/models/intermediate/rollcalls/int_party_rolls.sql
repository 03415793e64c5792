with bills as (
    select * from {{ ref('stg_rollcall_bills') }}
    where can_become_law
),

vote_types as (
    select * from {{ ref('int_vote_types') }}
    semi join bills using (congress, chamber, rollnumber, bill_id)
    where likely_vote_type = 'passage'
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
),

records as (
    select * from {{ ref('stg_rollcall_records') }}
)

select
    congress,
    chamber,
    rollnumber,
    party_tallies.party_code,
    records.is_before_takeover,
    party_tallies.party_code = case
        when is_before_takeover then majorities.minority_party_code
        else majorities.majority_party_code
    end as is_majority,
    vote_types.bill_id,
    vote_types.is_suspension,
    coalesce(party_tallies.is_yea = outcomes.is_passed, false) as is_win,
    outcomes.is_passed and party_tallies.nays > party_tallies.yeas as is_roll
from party_tallies
inner join vote_types using (congress, chamber, rollnumber)
inner join outcomes using (congress, chamber, rollnumber)
left join majorities using (congress, chamber)
inner join records using (congress, chamber, rollnumber)
order by congress, chamber, rollnumber, party_tallies.party_code
