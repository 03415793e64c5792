with votes as (
    select * from {{ ref('stg_votes') }}
),

presidents as (
    select * from {{ ref('stg_presidents') }}
    where positions > 0
)

select
    congress,
    chamber,
    rollnumber,
    icpsr as president_icpsr,
    position
from votes
semi join presidents using (congress, icpsr)
where is_yea is not null
order by congress, chamber, rollnumber, icpsr
