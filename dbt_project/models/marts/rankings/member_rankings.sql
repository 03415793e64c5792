with people as (
    select * from {{ ref('int_person_ballots') }}
),

fits as (
    select * from {{ ref('int_ranking_fits') }}
),

coverage as (
    select * from {{ ref('int_vote_coverage') }}
    where has_enough_votes
)

select
    congress,
    chamber,
    person_id,
    people.name,
    people.state,
    people.party_name,
    people.caucus_party,
    people.caucus_party_code,
    people.is_switcher,
    people.contested_votes,
    people.participation,
    fits.community,
    fits.divisiveness,
    fits.unadjusted_divisiveness,
    fits.solidarity,
    fits.centrality,
    fits.bipartisanship,
    {{ party_percentile('divisiveness') }} as divisiveness_party_percentile,
    {{ party_percentile('solidarity') }} as solidarity_party_percentile,
    {{ party_percentile('centrality') }} as centrality_party_percentile,
    {{ party_percentile('bipartisanship') }} as bipartisanship_party_percentile,
    coverage.is_incomplete
from people
inner join coverage using (congress, chamber)
inner join fits using (congress, chamber, person_id)
order by congress, chamber, person_id
