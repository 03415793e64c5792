with votes as (
    select * from {{ ref('int_counted_votes') }}
),

southerners as (
    select * from {{ ref('int_members') }}
    where region = 'South' and party_code is not null
)

select
    votes.congress,
    votes.chamber,
    votes.rollnumber,
    southerners.party_code,
    sum(votes.is_yea::integer)::integer as southern_yeas,
    (count(*) - sum(votes.is_yea::integer))::integer as southern_nays
from votes
inner join southerners using (congress, chamber, icpsr)
group by all
order by all
