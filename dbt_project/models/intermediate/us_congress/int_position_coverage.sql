with listings as (
    select * from {{ ref('stg_votes') }}
    semi join {{ ref('stg_presidents') }} using (congress, icpsr)
),

held as (
    select
        congress,
        chamber,
        max(rollnumber) as last_held
    from {{ ref('int_tallies') }}
    group by all
),

coverage as (
    select * from {{ ref('int_vote_coverage') }}
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
),

listed as (
    select
        congress,
        chamber,
        count(distinct rollnumber) as listings,
        max(rollnumber) as rollnumber
    from listings
    group by all
    having count(is_yea) > 0
)

select
    congress,
    chamber,
    rollnumber as last_rollnumber,
    held.last_held,
    -- Newer files list the president only where he took a position, so a short silence is no gap. One
    -- in which he would have been listed ten more times, at his rate until then, is.
    (held.last_held - rollnumber) * listed.listings / rollnumber >= 10 as is_cut_short,
    is_cut_short or coalesce(coverage.is_incomplete, false) as is_support_incomplete,
    if(is_cut_short, rollcalls.date, coverage.votes_through) as last_covered
from listed
inner join coverage using (congress, chamber)
inner join held using (congress, chamber)
left join rollcalls using (congress, chamber, rollnumber)
order by congress, chamber
