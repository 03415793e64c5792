with congresses as (
    select * from {{ ref('int_claim_congresses') }}
),

majorities as (
    select * from {{ ref('int_majorities') }}
),

printed_switches as (
    select * from {{ ref('printed_switches') }}
),

history as (
    select
        congresses.scope,
        chamber,
        congress,
        majorities.is_majority_switch,
        printed_switches.congress is not null as is_listed,
        majorities.lineage = case printed_switches.printed_new_party
            when 'Fed' then 'Federalist'
            when 'Dem-Rep' then 'Democratic-Republican'
            when 'Dem' then 'Democratic'
            when 'Jackson' then 'Democratic'
            when 'Rep' then 'Republican'
            when 'Adams' then 'Whig'
            when 'Anti-Jackson' then 'Whig'
            when 'Whig' then 'Whig'
        end as is_new_party
    from congresses
    inner join majorities using (chamber, congress)
    left join printed_switches using (chamber, congress)
),

table_6 as (
    select
        scope,
        chamber,
        congress::varchar as subject,
        is_majority_switch as is_switch,
        is_new_party
    from history
    where is_listed
),

table_6_totals as (
    select
        scope,
        chamber,
        count_if(is_majority_switch) as switches,
        count_if(is_majority_switch and not is_listed and congress <= 108) as unlisted_switches
    from history
    group by all
)

{{ figures('table_6', has_subject=true) }}
union all
{{ figures('table_6_totals') }}
