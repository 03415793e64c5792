with group_members as (
    select * from {{ ref('int_group_members') }}
),

bloc_groups as (
    select * from {{ ref('int_groups') }}
),

links as (
    select * from {{ ref('int_bloc_links') }}
),

bloc_members as (
    select
        group_members.*,
        links.bloc_id,
        bloc_groups.label
    from group_members
    inner join bloc_groups using (group_id)
    inner join links using (group_id)
)

select
    level,
    chamber,
    person_id,
    name,
    state,
    lag(congress) over career as from_congress,
    congress as to_congress,
    lag(bloc_id) over career as from_bloc_id,
    bloc_id as to_bloc_id,
    lag(label) over career as from_label,
    label as to_label,
    lag(party_code) over career as from_party_code,
    party_code as to_party_code
from bloc_members
window career as (partition by level, chamber, person_id order by congress)
qualify from_congress is not null
