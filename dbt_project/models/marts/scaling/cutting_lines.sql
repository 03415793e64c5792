with fits as (
    select * from {{ ref('int_ideology_fits') }}
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
),

fitted as (
    select
        congress,
        chamber,
        unnest(rollcalls, recursive := true)  -- noqa: AL03
    from fits
),

estimates as (
    select fitted.* replace (if(directions.is_mirrored, -fitted.slope, fitted.slope) as slope)
    from fitted
    left join {{ ref('int_scale_directions') }} as directions using (congress, chamber)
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
