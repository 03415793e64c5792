with series as (
    {{ scoped(ref('int_congress_series'), 109) }}
),

networks as (
    select * from {{ ref('int_study_networks') }}
),

communities as (
    select
        method,
        congress,
        chamber,
        count(*) as size
    from {{ ref('int_study_scores') }}
    group by method, congress, chamber, community
),

methods as (
    select * from {{ ref('int_methods') }}
),

as_printed as (
    select * from series
    where scope = 'reproduced'
),

sizes as (
    select
        method,
        congress,
        chamber,
        list(size order by size desc) as sizes
    from communities
    group by all
)

select
    series.* replace (
        series.scope as method,
        -- Both methods use the paper's printed switches on its sample, so that they differ only in their conventions.
        if(series.scope = 'to_date', series.is_majority_switch, as_printed.is_majority_switch) as is_majority_switch,
        if(series.scope = 'to_date', series.is_next_switch, as_printed.is_next_switch) as is_next_switch
    ),
    methods.lopsided_cutoff,
    networks.party_share,
    coalesce(sizes.sizes[3] >= sizes.sizes[1] - sizes.sizes[2], false) as has_swing_community,
    coalesce(sizes.sizes[3], 0) / networks.network_size as third_community_share
from series
inner join methods using (method)
inner join networks using (method, congress, chamber)
inner join sizes using (method, congress, chamber)
left join as_printed using (congress, chamber)
order by series.scope, series.chamber, series.congress
