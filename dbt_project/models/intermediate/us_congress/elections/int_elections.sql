with terms as (
    select * from {{ ref('int_house_terms') }}
),

outcomes as (
    select * from {{ ref('int_election_outcomes') }}
),

party_races as (
    select * from {{ ref('int_party_races') }}
),

candidates as (
    select * from {{ ref('int_named_candidates') }}
),

-- Names beat parties, and Jacobson's incumbency codes have fewer errors than King's. A misprinted
-- name looks like an absence, so an absence from MIT's file yields to a candidacy in Jacobson's.
best_outcomes as (
    select * from outcomes
    where outcome is not null
    qualify row_number() over (
        partition by congress, person_id
        order by source = 'king', outcome = 'absent', source <> 'mit'
    ) = 1
),

wins as (
    select
        congress,
        person_id,
        margin,
        'mit' as source
    from candidates
    where is_winner
    union all
    select
        congress,
        winner_id,
        margin,
        source
    from party_races
),

margins as (
    select
        congress,
        person_id,
        first(margin order by source <> 'mit', source <> 'jacobson', margin) as margin
    from wins
    where margin is not null
    group by all
),

districts as (
    select
        congress,
        state,
        district,
        -- At-large seats share their state's figure.
        round(avg(democratic_presidential_vote), 6) as democratic_presidential_vote
    from party_races
    group by all
)

select
    terms.congress,
    terms.person_id,
    terms.icpsr,
    terms.name,
    terms.state,
    if(terms.district = 98, 0, terms.district) as district,
    terms.party,
    terms.election_year,
    terms.is_returned,
    best_outcomes.outcome <> 'absent' as is_candidate,
    case when is_candidate then best_outcomes.outcome = 'won' end as is_reelected,
    coalesce(best_outcomes.margin, case when is_reelected then next_margins.margin end) as margin,
    margins.margin as previous_margin,
    districts.democratic_presidential_vote,
    best_outcomes.source
from terms
left join best_outcomes using (congress, person_id)
left join margins using (congress, person_id)
left join districts using (congress, state, district)
left join margins as next_margins
    on terms.congress + 1 = next_margins.congress and terms.person_id = next_margins.person_id
order by terms.congress, terms.state, terms.district, terms.person_id
