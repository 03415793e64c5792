with heuristics as (
    {{ scoped(ref('int_heuristics'), 109) }}
),

printed_heuristics as (
    select
        *,
        unnest(string_split(congresses, ' ')) as span
    from {{ ref('printed_heuristics') }}
),

listings as (
    select
        chamber,
        heuristic_number,
        unnest(generate_series(string_split(span, '-')[1]::integer, string_split(span, '-')[-1]::integer)) as congress,
        true as is_listed
    from printed_heuristics
),

tables_3_and_4 as (
    select
        scope,
        chamber,
        'heuristic_' || heuristic_number as subject,
        count_if(is_best_of_nine) as best,
        count_if(is_first_best) as used,
        count(listings.is_listed) filter (where is_best_of_nine) as listed
    from heuristics
    left join listings using (chamber, congress, heuristic_number)
    group by all
),

contests as (
    select
        scope,
        chamber,
        congress,
        max(modularity) - min(modularity) as spread,
        count_if(is_best_of_nine) as winners
    from heuristics
    where is_in_paper
    group by all
),

table_3_means as (
    select
        scope,
        chamber,
        {{ exact_avg('spread') }} as heuristic_interval,
        avg(winners) as best_heuristics
    from contests
    group by all
)

{{ figures('tables_3_and_4', has_subject=true) }}
union all
{{ figures('table_3_means') }}
