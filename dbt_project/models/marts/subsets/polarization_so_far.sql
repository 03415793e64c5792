with fits as (
    select * from {{ ref('int_so_far_fits') }}
),

polarization as (
    select * from {{ ref('polarization') }}
),

regular_terms as (
    select * from {{ ref('stg_terms') }}
    where not is_special
),

as_voted as (
    select * from fits
    where subset = 'all'
),

standardized as (
    select * from fits
    where subset = 'standardized'
)

select
    congress,
    chamber,
    as_voted.last_date as votes_through,
    as_voted.contested_rollcalls,
    as_voted.max_modularity,
    as_voted.modularity_low,
    as_voted.modularity_high,
    standardized.max_modularity as standardized_modularity,
    standardized.modularity_low as standardized_modularity_low,
    standardized.modularity_high as standardized_modularity_high
from as_voted
left join standardized using (congress, chamber)

union all

select
    congress,
    chamber,
    votes_through,
    contested_rollcalls,
    max_modularity,
    modularity_low,
    modularity_high,
    standardized_modularity,
    standardized_modularity_low,
    standardized_modularity_high
from polarization
semi join regular_terms using (congress)
where not is_partial
qualify congress = max(congress) over (partition by chamber) and {{ may_be_unfinished('polarization') }}

order by congress, chamber
