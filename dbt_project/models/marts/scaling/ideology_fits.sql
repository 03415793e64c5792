with fits as (
    select * from {{ ref('int_linked_fit') }}
),

scores as (
    select * from {{ ref('ideology_scores') }}
),

estimates as (
    {{ member_rows('fits') }}
),

terms as (
    select * from {{ ref('stg_terms') }}
),

lines as (
    select
        congress,
        chamber,
        unnest(rollcalls, recursive := true)  -- noqa: AL03
    from fits
),

classified as (
    select
        congress,
        chamber,
        count(*)::integer as scaled_rollcalls,
        1 - sum(classification_errors) / sum(scaled_votes) as correct_classification,
        1 - sum(classification_errors) / nullif(sum(minority_votes), 0) as apre
    from lines
    group by all
),

people as (
    select
        congress,
        chamber,
        scores.person_id,
        dense_rank() over (partition by chamber order by terms.term_index) as turn,
        count(distinct chamber) over (partition by scores.person_id) > 1 as sat_elsewhere,
        bool_or(scores.is_off_axis) as is_off_axis,
        bool_or(scores.common_score is not null) as is_common,
        {{ exact_avg('estimates.first_axis') }} as first_axis
    from scores
    inner join estimates using (congress, chamber, icpsr)
    inner join terms using (congress)
    group by congress, chamber, scores.person_id, terms.term_index
),

ties as (
    select
        people.congress,
        people.chamber,
        count(*)::integer as scaled_members,
        count(*) filter (where people.is_off_axis)::integer as off_axis_members,
        bool_or(people.is_common) as is_common,
        count(previous.person_id)::integer as returning_members,
        round(corr(people.first_axis, previous.first_axis order by people.person_id), 9) as returning_correlation,
        count(*) filter (where people.sat_elsewhere)::integer as other_chamber_members
    from people
    left join people as previous
        on
            people.chamber = previous.chamber and people.person_id = previous.person_id
            and people.turn = previous.turn + 1
    group by people.congress, people.chamber
),

scales as (
    select
        congress,
        chamber,
        fits.scale_id = lag(fits.scale_id) over (partition by chamber order by terms.term_index) as is_tied_to_previous,
        case
            when count(distinct chamber) over () > 1
                then count(distinct chamber) over (partition by fits.scale_id) > 1
        end as is_tied_to_other_chamber
    from fits
    inner join terms using (congress)
    where fits.scale_id is not null
)

select
    congress,
    chamber,
    ties.scaled_members,
    classified.scaled_rollcalls,
    classified.correct_classification,
    classified.apre,
    fits.first_dimension_share,
    fits.second_dimension_share,
    ties.off_axis_members,
    fits.scale_id,
    ties.returning_members,
    case when ties.returning_members > 2 then nullif(ties.returning_correlation, 'nan') end as returning_correlation,
    case when ties.returning_members > 2 then nullif(ties.returning_correlation, 'nan') < 0.5 end as is_realigned,
    scales.is_tied_to_previous,
    ties.other_chamber_members,
    scales.is_tied_to_other_chamber,
    case when ties.is_common then fits.origin end as common_mean,
    case
        when ties.is_common then list_stddev_pop(list_transform(fits.frame_draws, lambda frame: frame['origin']))
    end as common_mean_error,
    case when ties.is_common then fits.unit end as common_spread,
    fits.direction,
    fits.skip_reason
from fits
left join classified using (congress, chamber)
left join ties using (congress, chamber)
left join scales using (congress, chamber)
order by congress, chamber
