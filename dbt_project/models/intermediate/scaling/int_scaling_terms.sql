with terms as (
    select * from {{ ref('stg_terms') }}
),

gaps as (
    select
        congress,
        term_index,
        is_special,
        term_index - lag(term_index) over in_order as counted,
        -- Outside Congress only the dates show that terms are missing. Each is taken to last as many
        -- whole years as the longest that is loaded.
        366 * ceil(max(end_date - start_date) over () / 366) as term_days,
        floor((start_date - lag(end_date) over in_order) / nullif(term_days, 0)) as missing
    from terms
    window in_order as (order by term_index)
)

select
    congress,
    term_index,
    is_special,
    -- A special session is no further term.
    sum(greatest(counted, missing + 1, 1) - is_special::integer) over (order by term_index)::integer as term
from gaps
order by congress
