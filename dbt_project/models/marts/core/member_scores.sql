with scores as (
    select * from {{ ref('int_member_scores') }}
),

members as (
    select * from {{ ref('int_members') }}
),

records as (
    select * from {{ ref('int_member_records') }}
),

centralities as (
    select * from {{ ref('int_centrality') }}
),

stability as (
    {{ member_rows(ref('int_resamples')) }}
),

agreements as (
    select * from {{ ref('int_member_agreement') }}
),

support as (
    {{ support_for_presidents() }}
),

people as (
    select * from {{ ref('int_person_ballots') }}
)

select
    scores.congress,
    scores.chamber,
    scores.icpsr,
    members.person_id,
    members.name,
    members.party_name,
    members.state,
    scores.community,
    scores.divisiveness,
    scores.solidarity,
    scores.contested_votes,
    scores.participation,
    records.party_unity,
    records.unity_votes,
    records.attendance,
    support.presidential_support,
    support.presidential_votes,
    centralities.centrality,
    stability.community_stability,
    agreements.mean_agreement,
    agreements.own_party_agreement,
    agreements.other_party_agreement,
    people.is_regular,
    support.is_support_incomplete
from scores
inner join members using (congress, chamber, icpsr)
left join records using (congress, chamber, icpsr)
left join centralities using (congress, chamber, icpsr)
left join stability using (congress, chamber, icpsr)
left join agreements using (congress, chamber, icpsr)
left join support using (congress, chamber, icpsr)
left join people using (congress, chamber, person_id)
order by scores.congress, scores.chamber, scores.icpsr
