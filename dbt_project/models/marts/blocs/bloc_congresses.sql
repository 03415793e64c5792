with bloc_groups as (
    select * from {{ ref('int_groups') }}
),

links as (
    select * from {{ ref('int_bloc_links') }}
),

group_members as (
    select * from {{ ref('int_group_members') }}
),

terms as (
    select * from {{ ref('stg_terms') }}
),

states as (
    select * from {{ ref('states') }}
),

southern as (
    select
        group_members.group_id,
        case when {{ is_congress() }} then count(*) filter (where states.is_south) / count(*) end as southern_share
    from group_members
    left join states using (state)
    group by all
)

select
    links.bloc_id,
    bloc_groups.*,
    southern.southern_share,
    terms.start_year
from bloc_groups
inner join links using (group_id)
inner join terms using (congress)
left join southern using (group_id)
order by bloc_groups.level, bloc_groups.congress, bloc_groups.chamber, bloc_groups.group_id
