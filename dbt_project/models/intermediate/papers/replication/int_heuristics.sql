{% set rounding_error = '1e-12' %}

with runs as (
    select * from {{ ref('int_heuristic_runs') }}
),

networks as (
    select * from {{ ref('int_study_networks') }}
    where max_modularity is not null
),

outcomes as (
    select * from runs

    union all by name

    select
        method,
        congress,
        chamber,
        11 as heuristic_number,
        'Published search' as heuristic,
        max_modularity as unrefined_modularity,
        max_modularity as modularity,
        community_count
    from networks
),

compared as (
    select
        outcomes.*,
        networks.max_modularity - outcomes.modularity as gap,
        outcomes.heuristic_number <= 9 as is_in_paper,
        max(outcomes.modularity) filter (where is_in_paper) over (
            partition by outcomes.method, outcomes.congress, outcomes.chamber
        ) as best_of_nine
    from outcomes
    inner join networks using (method, congress, chamber)
)

select
    method,
    congress,
    chamber,
    heuristic_number,
    heuristic,
    is_in_paper,
    unrefined_modularity,
    modularity,
    community_count,
    if(abs(gap) > {{ rounding_error }}, gap, 0) as shortfall,
    is_in_paper and modularity >= best_of_nine - {{ rounding_error }} as is_best_of_nine,
    heuristic_number = min(heuristic_number) filter (where is_best_of_nine) over (
        partition by method, congress, chamber
    ) as is_first_best
from compared
order by method, congress, chamber, heuristic_number
