with splits as (
    select * from {{ ref('int_party_splits') }}
),

faction_members as (
    select * from {{ ref('faction_members') }}
),

bloc_congresses as (
    select * from {{ ref('bloc_congresses') }}
),

factions as (
    select distinct
        splits.* exclude (members, cohesive_groups),
        faction_members.faction,
        faction_members.bloc_id
    from splits
    inner join faction_members using (congress, chamber, party_code)
)

select
    factions.congress,
    factions.chamber,
    factions.party_code,
    bloc_congresses.leading_party as party_name,
    factions.faction,
    bloc_congresses.label,
    factions.bloc_id,
    bloc_congresses.size,
    bloc_congresses.size / sum(bloc_congresses.size) over (
        partition by factions.congress, factions.chamber, factions.party_code
    ) as share_of_party,
    bloc_congresses.leading_region,
    bloc_congresses.leading_region_share,
    bloc_congresses.southern_share,
    factions.split,
    factions.agreement_gap,
    factions.separation,
    factions.p_bell,
    factions.p_even,
    factions.modularity,
    if(factions.split <> 'none', factions.inside_agreement[factions.faction], null) as inside_agreement,
    if(factions.split <> 'none', factions.outside_agreement, null) as outside_agreement
from factions
inner join bloc_congresses using (congress, bloc_id)
order by factions.congress, factions.chamber, factions.party_code, factions.faction
