with settings as (
    select * from {{ source('meta', 'settings') }}
),

sources as (
    select * from {{ source('meta', 'sources') }}
),

simulation as (
    select coalesce(bool_or(is_simulated), false) as is_simulated from sources
),

pivoted as (
    select
        max(value) filter (where name = 'depth') as depth,
        (max(value) filter (where name = 'lopsided_cutoff'))::double as lopsided_cutoff,
        (max(value) filter (where name = 'count_paired_votes'))::boolean as count_paired_votes,
        max(value) filter (where name = 'independents') as independents,
        (max(value) filter (where name = 'include_delegates'))::boolean as include_delegates,
        (max(value) filter (where name = 'min_votes'))::integer as min_votes,
        (max(value) filter (where name = 'min_participation'))::double as min_participation,
        nullif(max(value) filter (where name = 'left'), 'none') as named_left,
        (max(value) filter (where name = 'ideology_step'))::double as ideology_step,
        (max(value) filter (where name = 'seed'))::integer as seed
    from settings
)

select *
from pivoted
cross join simulation
