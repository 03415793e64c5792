with fits as (
    select * from {{ ref('int_ideology_fits') }}
),

members as (
    select * from {{ ref('int_members') }}
),

estimates as (
    {{ member_rows('fits') }}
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
    estimates.rank_low,
    estimates.rank_high,
    estimates.off_axis_rate,
    estimates.scaled_votes,
    estimates.classification_errors,
    estimates.skip_reason
from estimates
inner join members using (congress, chamber, icpsr)
order by congress, chamber, estimates.rank, icpsr
