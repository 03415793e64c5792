with parties as (
    select * from {{ ref('int_parties') }}
),

party_tallies as (
    select * from {{ ref('int_party_tallies') }}
),

tallies as (
    select * from {{ ref('int_tallies') }}
),

party_support as (
    select * from {{ ref('int_party_support') }}
),

members as (
    select * from {{ ref('int_members') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

cohesion as (
    select
        congress,
        chamber,
        party_tallies.party_code,
        {{ exact_avg('party_tallies.cohesion') }} as cohesion,
        {{ exact_avg('party_tallies.cohesion') }} filter (where tallies.is_contested)
            as contested_cohesion
    from party_tallies
    inner join tallies using (congress, chamber, rollnumber)
    group by all
),

unity as (
    select
        congress,
        chamber,
        party_code,
        sum(votes_with_party) / nullif(sum(unity_votes), 0) as party_unity
    from party_support
    semi join members using (congress, chamber, icpsr, party_code)
    group by all
)

select
    parties.congress,
    parties.chamber,
    parties.party_code,
    parties.party_name,
    labels.lineage_name as lineage,
    parties.is_main_party,
    parties.members,
    parties.seats,
    parties.seat_share,
    parties.caucus_seats,
    parties.caucus_seat_share,
    cohesion.cohesion,
    cohesion.contested_cohesion,
    unity.party_unity,
    parties.is_governing
from parties
left join cohesion using (congress, chamber, party_code)
left join unity using (congress, chamber, party_code)
left join labels using (party_code)
order by parties.congress, parties.chamber, parties.party_code
