{# What members of no party are called, without accents, spaces or punctuation. #}
{% set no_party = [
    'i', 'ind', 'indep', 'independ[ae]nt(e|s|es)?', 'independientes?', 'indipendent[ei]', 'onafhankelijke?',
    'unabhangige?', 'uavhengige?', 'fuggetlen', 'sitoutumaton', 'nezavisl[yi]', 'nezarazen[yi]', 'niezrzeszon[yai]',
    'niezrzeszeni', 'noparty(affiliation|preference)?', 'npa', 'unaffiliated', 'unenrolled', 'nonpartisan', 'nonparty',
    'nonaffiliated', 'nonaligned', 'nonattached(members?)?', 'noninscrite?s?', 'noniscritti', 'noadscrit[oa]s?', 'ni',
    'crossbench(ers?)?', '(fraktions|partei|parti)lose?', 'ohnefraktion', 'sansetiquette', 'sansparti',
    's(in|em)partido', '(grup+o)?mi[sx]to',
] %}

with settings as (
    select * from {{ ref('stg_settings') }}
),

members as (
    select * from {{ source('raw', 'members') }}
    where chamber <> 'President'
),

parties as (
    select * from {{ source('raw', 'parties') }}
),

party_names as (
    select * from {{ voteview_codes(ref('party_names')) }}
),

lineages as (
    select * from {{ voteview_codes(ref('party_lineages')) }}
),

-- A US state has the same parties as Congress, so what is known of those applies to it.
states as (
    select count(*) > 0 as is_state from {{ source('raw', 'legislature') }}
    where starts_with(source, 'LegiScan')
),

loaded_names as (
    select
        party_code,
        arg_max(parties.party_name, (parties.congress, parties.chamber)) as party_name
    from (select distinct party_code from members) as loaded
    left join parties using (party_code)
    where party_code is not null
    group by party_code
)

select
    party_code,
    coalesce(loaded_names.party_name, party_names.party_name, 'Party ' || party_code) as party_name,
    lineages.lineage as lineage_name,
    coalesce(lineages.lineage, party_code::varchar) as lineage,
    coalesce(lineages.parent_lineage, lineages.lineage, party_code::varchar) as parent_lineage,
    party_code <> 328 and not coalesce(
        -- A label may itself hold a comma, so the setting is searched and not split.
        contains(
            ',' || regexp_replace(settings.independents, ' *, *', ',', 'g') || ',',
            ',' || regexp_replace(lower(loaded_names.party_name), ' *, *', ',', 'g') || ','
        )
        or not {{ is_congress() }} and regexp_full_match(
            regexp_replace(lower(strip_accents(loaded_names.party_name)), '[^\pL\pN]', '', 'g'),
            '{{ no_party | join("|") }}'
        ),
        false
    ) as is_party,
    -- Independents, and Independent Democrats, Republicans and Whigs. Third parties stay apart.
    {{ is_congress() }} and party_code in (328, 329, 331, 603) as is_independent,
    coalesce(lineages.lineage in ('Democratic', 'Democratic-Republican'), states.is_state and party_code = 100)
        as is_left
from loaded_names
full join party_names using (party_code)
left join lineages using (party_code)
cross join states
cross join settings
order by party_code
