with counts as (
    select * from {{ ref('int_vote_counts') }}
    where yeas + nays > 0
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

tallies as (
    select
        congress,
        chamber,
        rollnumber,
        party_code,
        sum(yeas)::integer as yeas,
        sum(nays)::integer as nays,
        sum(yeas * is_southern::integer)::integer as southern_yeas,
        sum(nays * is_southern::integer)::integer as southern_nays
    from counts
    group by all
)

select
    tallies.*,
    case when yeas <> nays then yeas > nays end as is_yea,
    -- A party with one voter would always have a cohesion of 1, so it gets none.
    case when yeas + nays > 1 and labels.is_party then abs(yeas - nays) / (yeas + nays) end as cohesion
from tallies
inner join labels using (party_code)
order by congress, chamber, rollnumber, party_code
