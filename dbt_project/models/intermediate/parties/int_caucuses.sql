with members as (
    select * from {{ ref('int_members') }}
),

party_support as (
    select * from {{ ref('int_party_support') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

leanings as (
    select * from party_support
    where unity_votes >= 10 and 3 * votes_with_party >= 2 * unity_votes
),

sourced as (
    select
        members.congress,
        members.chamber,
        members.icpsr,
        case
            when members.is_caucus_known then 'curated'
            when labels.is_independent is not true then 'label'
            when leanings.party_code is not null then 'votes'
            when members.known_caucus_code is not null then 'earlier_congress'
            else 'label'
        end as caucus_source,
        case caucus_source
            when 'label' then members.party_code
            when 'votes' then leanings.party_code
            else members.known_caucus_code
        end as party_code
    from members
    left join leanings using (congress, chamber, icpsr)
    left join labels on members.party_code = labels.party_code
)

select
    sourced.congress,
    sourced.chamber,
    sourced.icpsr,
    sourced.party_code as caucus_party_code,
    labels.party_name as caucus_party,
    sourced.caucus_source,
    sourced.caucus_source in ('votes', 'earlier_congress') as is_caucus_inferred
from sourced
left join labels on sourced.party_code = labels.party_code
order by sourced.congress, sourced.chamber, sourced.icpsr
