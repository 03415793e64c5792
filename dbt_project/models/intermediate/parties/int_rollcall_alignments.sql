with tallies as (
    select * from {{ ref('int_party_tallies') }}
),

parties as (
    select * from {{ ref('int_party_seats') }}
),

party_systems as (
    select
        congress,
        chamber,
        list(party_code) as main_party_codes
    from parties
    where is_main_party
    group by all
)

select
    congress,
    chamber,
    tallies.rollnumber,
    case
        when len(party_systems.main_party_codes) = 2
            then count(distinct tallies.is_yea) filter (
                where list_contains(party_systems.main_party_codes, tallies.party_code)
            ) = 2
    end as is_party_unity
from tallies
left join party_systems using (congress, chamber)
group by congress, chamber, tallies.rollnumber, party_systems.main_party_codes
order by congress, chamber, tallies.rollnumber
