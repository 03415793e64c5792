with series as (
    select * from {{ ref('int_congress_series') }}
),

methods as (
    select * from {{ ref('int_methods') }}
),

comparable as (
    select * from {{ ref('int_vote_coverage') }}
    where is_comparable
),

pair_terms as (
    select
        *,
        'default' as method,
        'pair_agreement' as study,
        'congress_' || congress as model
    from {{ ref('int_pair_coefficients') }}
    semi join comparable using (congress, chamber)
),

traits (trait, cause) as (
    values
    ('same_party', 'a known party, or differ in it'),
    ('same_state', 'a known state, or share one'),
    ('same_region', 'a known region, or differ in it'),
    ('same_cohort', 'a known first Congress (load HSall_members.csv), or differ in it'),
    ('same_gender', 'a known gender (load the congress-legislators files), or differ in it')
),

missing_traits as (
    select
        method,
        study,
        model || ', ' || trait as model,
        congress,
        chamber,
        'too few members have ' || cause as skip_reason
    from pair_terms
    cross join traits
    where pair_terms.skip_reason is null
    group by method, study, pair_terms.model, congress, chamber, trait, cause
    having not bool_or(term = trait)
),

chambers (chamber) as (
    values ('House'), ('Senate')
),

missing_series as (
    select
        method,
        chamber,
        'studies over time' as study,
        'all models' as model,
        'no ' || chamber || coalesce(' up to Congress ' || methods.last_congress, '')
        || ' has enough votes loaded' as skip_reason
    from methods
    cross join chambers
    anti join series using (method, chamber)
),

reelection_terms as (
    {{ coefficient_rows(ref('int_reelection_fits')) }}
)

select * from {{ ref('int_series_coefficients') }}
{% for part in ['pair_terms', 'reelection_terms', 'missing_traits', 'missing_series'] %}
    union all by name
    select * from {{ part }}
{% endfor %}
order by method, study, chamber, congress, model, term
