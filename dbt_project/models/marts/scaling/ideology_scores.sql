with fits as (
    select * from {{ ref('int_ideology_fits') }}
),

members as (
    select * from {{ ref('int_members') }}
),

fitted as (
    {{ member_rows('fits') }}
),

mirrored as (
    select * from {{ ref('int_scale_directions') }}
    where is_mirrored
),

estimates as (
    select * from fitted
    anti join mirrored using (congress, chamber)
    union all
    select
        * replace (
            -fitted.score as score,
            -fitted.score_high as score_low,
            -fitted.score_low as score_high,
            case when fitted.score is not null then rank() over (scale order by fitted.score desc) end::integer as rank,
            (count(fitted.score) over scale + 1 - fitted.rank_high)::integer as rank_low,
            (count(fitted.score) over scale + 1 - fitted.rank_low)::integer as rank_high
        )
    from fitted
    semi join mirrored using (congress, chamber)
    window scale as (partition by congress, chamber)
)

select
    congress,
    chamber,
    icpsr,
    members.person_id,
    members.name,
    members.party_code,
    members.party_name,
    members.state,
    estimates.score,
    estimates.score_low,
    estimates.score_high,
    estimates.standard_error,
    estimates.rank,
    least(estimates.rank_low, estimates.rank) as rank_low,
    estimates.rank_high,
    estimates.off_axis_rate,
    estimates.scaled_votes,
    estimates.classification_errors,
    estimates.skip_reason
from estimates
inner join members using (congress, chamber, icpsr)
order by congress, chamber, estimates.rank, icpsr
