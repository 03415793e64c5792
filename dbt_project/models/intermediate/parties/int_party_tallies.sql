with votes as (
    select * from {{ ref('int_counted_votes') }}
    where is_yea is not null
),

voters as (
    select * from {{ ref('int_voters') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

tallies as (
    select
        votes.congress,
        votes.chamber,
        votes.rollnumber,
        voters.party_code,
        sum(votes.is_yea::integer)::integer as yeas,
        (count(*) - sum(votes.is_yea::integer))::integer as nays
    from votes
    inner join voters using (congress, chamber, icpsr)
    group by all
)

select
    tallies.*,
    case when yeas <> nays then yeas > nays end as is_yea,
    -- A lone voter is always united.
    case when yeas + nays > 1 and labels.is_party then abs(yeas - nays) / (yeas + nays) end as cohesion
from tallies
inner join labels using (party_code)
order by congress, chamber, rollnumber, party_code
