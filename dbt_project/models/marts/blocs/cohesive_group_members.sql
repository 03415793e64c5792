with party_groups as (
    select
        congress,
        chamber,
        party_code,
        unnest(cohesive_groups, max_depth := 2) as fields
    from {{ ref('int_party_splits') }}
),

memberships as (
    {{ member_rows('party_groups', 'congress, chamber, party_code, group_number, split') }}
),

seats as (
    select * from {{ ref('int_members') }}
)

select
    congress,
    chamber,
    memberships.party_code,
    memberships.group_number,
    icpsr,
    seats.person_id,
    seats.name,
    seats.state,
    memberships.split,
    memberships.support
from memberships
inner join seats using (congress, chamber, icpsr)
order by all
