with party_groups as (
    select
        congress,
        chamber,
        party_code,
        unnest(cohesive_groups, max_depth := 2) as fields
    from {{ ref('int_party_splits') }}
),

rosters as (
    select
        congress,
        chamber,
        party_code,
        group_number,
        count(*)::integer as size,
        array_to_string(list(name order by support desc, icpsr asc)[:5], ', ') as core_members
    from {{ ref('cohesive_group_members') }}
    group by all
),

party_labels as (
    select * from {{ ref('stg_party_labels') }}
)

select
    congress,
    chamber,
    party_code,
    party_labels.party_name,
    group_number,
    rosters.size,
    party_groups.split,
    rosters.core_members,
    party_groups.own_rollcalls,
    party_groups.support,
    party_groups.outside_support,
    party_groups.margin,
    party_groups.inside_agreement,
    party_groups.outside_agreement
from party_groups
inner join rosters using (congress, chamber, party_code, group_number)
left join party_labels using (party_code)
order by congress, chamber, party_code, group_number
