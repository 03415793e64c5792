with fits as (
    select * from {{ ref('int_wnominate') }}
),

ballots as (
    select * from {{ ref('int_ballots') }}
),

estimates as (
    {{ member_rows('fits') }}
),

totals as (
    select
        congress,
        chamber,
        count(dim1)::integer as scaled_members,
        (count(*) - count(dim1))::integer as unscaled_members,
        sum(votes)::integer as votes,
        sum(minority_votes) as minority_votes,
        sum(errors)::integer as errors,
        sum(one_dimension_errors) as one_dimension_errors,
        sum(log_likelihood order by icpsr) as log_likelihood
    from ballots
    left join estimates using (congress, chamber, icpsr)
    group by congress, chamber
)

select
    congress,
    chamber,
    scaled_members,
    unscaled_members,
    rollcalls as scaled_rollcalls,
    votes as scaled_votes,
    errors as classification_errors,
    {{ scaling_fit() }},
    1 - one_dimension_errors / votes as one_dimension_classification,
    1 - one_dimension_errors / minority_votes as one_dimension_apre,
    log_likelihood,
    beta,
    second_weight,
    skip_reason
from fits
inner join totals using (congress, chamber)
order by congress, chamber
