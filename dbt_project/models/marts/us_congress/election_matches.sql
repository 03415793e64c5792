with terms as (
    select * from {{ ref('int_house_terms') }}
),

outcomes as (
    select * from {{ ref('int_election_outcomes') }}
),

races as (
    select
        source,
        year,
        is_matched
    from {{ ref('int_party_races') }}
    union all
    select
        'mit' as source,
        year,
        person_id is not null as is_matched
    from {{ ref('int_named_candidates') }} as candidates
    where is_winner and exists (
        select 1 from terms
        where terms.congress = candidates.congress and terms.state = candidates.state
    )
),

race_counts as (
    select
        source,
        min(year) as first_year,
        max(year) as last_year,
        count(*) as races,
        count(*) filter (where is_matched) as matched_races
    from races
    group by all
),

compared as (
    select
        source,
        outcome,
        count(outcome) over member > 1 and outcome is not null as is_compared,
        min(outcome) over member <> max(outcome) over member as is_disputed
    from outcomes
    window member as (partition by congress, person_id)
),

member_counts as (
    select
        source,
        count(*) as members,
        count(outcome) as resolved_members,
        count(*) filter (where is_compared) as compared_members,
        count(*) filter (where is_compared and is_disputed) as disputed_members
    from compared
    group by all
)

select
    source,
    race_counts.first_year,
    race_counts.last_year,
    coalesce(race_counts.races, 0) as races,
    coalesce(race_counts.matched_races, 0) as matched_races,
    race_counts.matched_races / race_counts.races as match_rate,
    coalesce(member_counts.members, 0) as members,
    coalesce(member_counts.resolved_members, 0) as resolved_members,
    coalesce(member_counts.compared_members, 0) as compared_members,
    coalesce(member_counts.disputed_members, 0) as disputed_members
from race_counts
full join member_counts using (source)
order by source
