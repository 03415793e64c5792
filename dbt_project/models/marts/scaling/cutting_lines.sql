with fits as (
    select * from {{ ref('int_linked_fit') }}
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
),

estimates as (
    select
        congress,
        chamber,
        unnest(rollcalls, recursive := true)  -- noqa: AL03
    from fits
),

-- Voteview writes zeros for a roll call that it did not scale.
voteview as (
    select * from rollcalls
    where nominate_spread_1 <> 0 or nominate_spread_2 <> 0
)

select
    congress,
    chamber,
    rollnumber,
    -estimates.intercept / nullif(estimates.slope, 0) as cutpoint,
    case when estimates.slope < 0 then 'left' when estimates.slope > 0 then 'right' end as yea_side,
    estimates.intercept,
    estimates.slope,
    estimates.scaled_votes,
    estimates.classification_errors,
    1 - estimates.classification_errors / estimates.minority_votes as error_reduction,
    voteview.nominate_mid_1,
    voteview.nominate_mid_2,
    voteview.nominate_spread_1,
    voteview.nominate_spread_2
from estimates
full join voteview using (congress, chamber, rollnumber)
order by congress, chamber, rollnumber
