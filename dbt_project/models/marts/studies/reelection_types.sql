with members as (
    select
        *,
        {{ member_type('(partition by method, outcome)') }} as member_type
    from {{ ref('reelection_sample') }}
),

grouped as (
    select * from members
    where member_type is not null
    union all
    select * replace ('all' as member_type) from members
)

select
    method,
    outcome,
    member_type,
    {{ member_type_summary() }}
from grouped
group by method, outcome, member_type
order by method, outcome, member_type
