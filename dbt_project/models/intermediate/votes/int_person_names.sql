with people as (
    select
        person_id,
        arg_max(name, (congress, icpsr)) as latest_name,
        string_agg(distinct concat_ws(' ', name, voteview_name), ' ' order by concat_ws(' ', name, voteview_name))
            as spelled
    from {{ ref('int_members') }}
    group by person_id
)

select
    person_id,
    latest_name as name,
    ' ' || array_to_string({{ search_words('spelled') }}, ' ') || ' ' as words
from people
order by person_id
