{% set scope %}
    case
        when method = 'replication' then 'reproduced'
        when method = 'default_method' or study = 'sinclair_90_110' then 'default_method'
        else 'to_date'
    end as scope
{% endset %}

with fits as (
    select * from {{ ref('int_reelection_fits') }}
    where study = 'reelection_won'
    union all by name
    select * from {{ ref('int_claim_fits') }}
),

studies as (
    {{ coefficient_rows('fits') }}
    union all by name
    select * from {{ ref('int_series_coefficients') }}
),

terms as (
    select
        *,
        {{ scope | trim }}
    from studies
),

coefficients as (
    select
        scope,
        chamber,
        model || '.' || term as subject,
        estimate,
        std_error
    from terms
    where term is not null
),

models as (
    select
        scope,
        chamber,
        model as subject,
        max(observations) as observations,
        max(estimate) filter (where term = 'solidarity')
        + 0.2 * max(estimate) filter (where term = 'interaction') as solidarity_at_low_divisiveness
    from terms
    group by scope, chamber, model
),

random_intercepts as (
    select
        {{ scope | trim }},
        chamber,
        model as subject,
        legislators,
        congresses,
        legislator_variance,
        sqrt(legislator_variance) as legislator_sd,
        congress_variance,
        sqrt(congress_variance) as congress_sd
    from fits
),

findings as (
    select
        scope,
        chamber,
        model || '.' || coalesce(term || '.finding', 'skipped') as figure,
        estimate as value,
        p_value,
        skip_reason
    from terms
)

{% for summary in ['coefficients', 'models', 'random_intercepts'] %}
    {{ figures(summary, has_subject=true) }}
    union all by name
{% endfor %}
select * from findings
