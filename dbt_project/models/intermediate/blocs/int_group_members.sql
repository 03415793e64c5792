{% set prefix = 'left(memberships.chamber, 1)' if is_congress() else "memberships.chamber || ' '" %}

with voters as (
    select * from {{ ref('int_bloc_voters') }}
),

splits as (
    {{ member_rows(ref('int_party_splits'), 'congress, chamber, party_code') }}
),

members as (
    select * from {{ ref('int_members') }}
),

memberships as (
    select
        'community' as level,
        congress,
        chamber,
        icpsr,
        'C' || community as suffix
    from voters

    union all

    select
        'faction' as level,
        congress,
        chamber,
        icpsr,
        party_code || '.' || faction as suffix
    from splits
)

select
    memberships.* exclude (suffix),
    format('{}{:03d}-{}', {{ prefix }}, memberships.congress, memberships.suffix) as group_id,
    voters.person_id,
    members.name,
    members.state,
    members.region,
    voters.party_code
from memberships
inner join voters using (congress, chamber, icpsr)
inner join members using (congress, chamber, icpsr)
order by memberships.level, memberships.congress, memberships.chamber, memberships.icpsr
