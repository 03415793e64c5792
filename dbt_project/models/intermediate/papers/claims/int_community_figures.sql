with members as (
    {{ scoped(ref('int_study_scores'), 109) }}
),

congresses as (
    select * from {{ ref('int_claim_congresses') }}
),

printed_communities as (
    select * from {{ ref('printed_communities') }}
),

communities as (
    select
        scope,
        chamber,
        congress,
        count(*) as size,
        100 * size / sum(size) over (partition by scope, chamber, congress) as percent,
        {% for score in ['divisiveness', 'solidarity'] %}
            {{ exact_avg(score) }} as mean_{{ score }},
            round(stddev({{ score }}), 9) as sd_{{ score }},
        {% endfor %}
        row_number() over (partition by scope, chamber, congress order by size desc, mean_divisiveness desc) as place
    from members
    semi join printed_communities using (chamber, congress)
    group by scope, chamber, congress, community
),

-- The paper orders communities of one size by no rule, so both sides order them by divisiveness.
places as (
    select
        chamber,
        congress,
        community,
        size::integer as printed_size,
        percent is not null as is_in_table,
        row_number() over (partition by chamber, congress order by printed_size desc, mean_divisiveness desc) as place
    from printed_communities
),

pairings as (
    select
        congresses.scope,
        places.*,
        communities.* exclude (scope, chamber, congress, place) replace (coalesce(communities.size, 0) as size)
    from places
    inner join congresses using (chamber, congress)
    left join communities using (scope, chamber, congress, place)
),

table_5 as (
    select
        * exclude (congress, community, printed_size, is_in_table, place),
        congress || '.community_' || community as subject
    from pairings
),

exact_chambers as (
    select
        scope,
        chamber,
        bool_and(size = printed_size) and round(sum(percent), 6) = 100 as is_exact
    from pairings
    where is_in_table
    group by scope, chamber, congress
),

table_5_total as (
    select
        scope,
        chamber,
        count_if(is_exact) as exact_sizes
    from exact_chambers
    group by all
)

{{ figures('table_5', has_subject=true) }}
union all
{{ figures('table_5_total') }}
