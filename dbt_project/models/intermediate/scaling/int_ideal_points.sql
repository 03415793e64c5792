with fits as (
    select * from {{ ref('int_wnominate') }}
),

ballots as (
    select * from {{ ref('int_ballots') }}
),

members as (
    select * from {{ ref('int_members') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

estimates as (
    {{ member_rows('fits') }}
),

scores as (
    {{ member_rows(ref('int_linked_fit'), 'congress, chamber, direction') }}
),

placed as (
    select
        congress,
        chamber,
        icpsr,
        estimates.* exclude (congress, chamber, icpsr),
        members.person_id,
        members.name,
        members.party_code,
        members.party_name,
        members.state,
        scores.score,
        coalesce(scores.direction = 'reversed', false) as is_reversed,
        labels.is_left,
        members.is_upper_pole,
        case
            when fits.skip_reason is not null then fits.skip_reason
            when estimates.dim1 is null
                then 'Fewer than ' || fits.min_votes || ' contested votes, or too few shared with those scaled.'
        end as skip_reason
    from ballots
    inner join fits using (congress, chamber)
    inner join members using (congress, chamber, icpsr)
    left join estimates using (congress, chamber, icpsr)
    left join scores using (congress, chamber, icpsr)
    left join labels on members.party_code = labels.party_code
),

-- Votes cannot tell a map from its mirror image. Turning it here, not in the fit, means that a
-- corrected party or state refits nothing.
polarities as (
    select
        congress,
        chamber,
        coalesce(
            ({{ exact_avg('if(is_left, dim1, null)') }} > {{ exact_avg('if(is_left, null, dim1)') }})
            <> bool_or(is_reversed),
            round(covar_pop(dim1, score), 9) < 0
        ) as is_dim1_reversed,
        {{ exact_avg('if(is_upper_pole, dim2, null)') }} < {{ exact_avg('if(is_upper_pole, null, dim2)') }}
            as is_dim2_reversed
    from placed
    group by all
)

select
    congress,
    chamber,
    icpsr,
    person_id,
    name,
    party_code,
    party_name,
    state,
    if(is_dim1_reversed, -dim1, dim1) as dim1,
    if(is_dim2_reversed, -dim2, dim2) as dim2,
    votes as scaled_votes,
    errors as classification_errors,
    {{ scaling_fit() }},
    skip_reason
from placed
inner join polarities using (congress, chamber)
order by congress, chamber, icpsr
