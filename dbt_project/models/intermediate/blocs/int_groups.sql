with group_members as (
    select * from {{ ref('int_group_members') }}
),

party_labels as (
    select * from {{ ref('stg_party_labels') }}
),

cells as (
    select
        level,
        congress,
        chamber,
        group_id,
        party_code,
        region,
        count(*) as members
    from group_members
    group by all
),

shares as (
    select
        *,
        (sum(members) over whole_group)::integer as size,
        sum(members) over party_in_group / size as party_share,
        members / sum(members) over party_in_group as region_share,
        sum(members) over (partition by level, congress, chamber, party_code, region)
        / sum(members) over (partition by level, congress, chamber, party_code) as region_share_of_party
    from cells
    window
        whole_group as (partition by group_id),
        party_in_group as (partition by group_id, party_code)
),

leading_cells as (
    select
        *,
        -- The group must be more regional than its party. If the whole party is from one region, no group is named for
        -- it.
        region_share >= 0.5 and region_share - region_share_of_party >= 0.15 as is_regional
    from shares
    qualify
        row_number() over (
            partition by group_id order by party_share desc, party_code asc, members desc, region asc
        ) = 1
),

-- Only a party's most regional group is named for a region. The rest of the party would otherwise gain and lose the
-- name of a second region by chance, which would break its bloc.
regional as (
    select
        *,
        case
            when
                is_regional
                and region_share = max(region_share) over (
                    partition by level, congress, chamber, party_code, is_regional
                )
                then region || 'ern '
        end as adjective
    from leading_cells
),

ranked as (
    select
        *,
        row_number() over (
            partition by level, congress, chamber, party_code, adjective order by size desc, group_id asc
        ) as namesake
    from regional
)

select
    ranked.level,
    ranked.congress,
    ranked.chamber,
    ranked.group_id,
    case
        when ranked.party_code is null and not {{ is_congress() }} then 'Bloc'
        else concat(
            ranked.adjective,
            coalesce(party_labels.party_name, 'No party'),
            case when ranked.namesake > 1 then ' minority wing' end
        )
    end as label,
    ranked.size,
    ranked.party_code as leading_party_code,
    party_labels.party_name as leading_party,
    case when ranked.party_code is not null then ranked.party_share end as leading_party_share,
    ranked.region as leading_region,
    case when {{ is_congress() }} then ranked.region_share end as leading_region_share
from ranked
left join party_labels on ranked.party_code = party_labels.party_code
order by ranked.level, ranked.congress, ranked.chamber, ranked.group_id
