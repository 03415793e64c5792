with fits as (
    select * from {{ ref('int_linked_fit') }}
),

ballots as (
    select * from {{ ref('int_ballots') }}
),

members as (
    select * from {{ ref('int_members') }}
),

estimates as (
    {{ member_rows('fits') }}
),

scales as (
    select
        congress,
        chamber,
        scale_id,
        unscaled_reason,
        skip_reason,
        -- A chamber that is tied to none of the others has nothing in common with them.
        count(*) over (partition by scale_id) > 1 or count(scale_id) over () = 1 as is_common
    from fits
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
    case when estimates.score is null then coalesce(scales.skip_reason, scales.unscaled_reason) end as skip_reason,
    estimates.is_off_axis,
    case when estimates.score is not null then scales.scale_id end as scale_id,
    {% for column in ['common_score', 'common_score_low', 'common_score_high'] %}
        case when scales.is_common then estimates.{{ column }} end as {{ column }},
    {% endfor %}
    estimates.common_change,
    estimates.common_change_low,
    estimates.common_change_high
from ballots
inner join scales using (congress, chamber)
inner join members using (congress, chamber, icpsr)
left join estimates using (congress, chamber, icpsr)
order by congress, chamber, estimates.rank, icpsr
