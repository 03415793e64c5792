with _person as materialized (
    select * from {{ ref('int_identify_members') }}([name::varchar], congress, null)
),

-- A switcher has two ids in one Congress.
_terms as (
    select
        seats.congress,
        seats.chamber,
        seats.person_id,
        string_agg(seats.party_name, ', ' order by records.first_rollnumber, seats.icpsr) as party_name,
        (max(records.last_day) - min(records.first_day) + 1)::integer as days_served,
        sum(records.votes_with_party) / nullif(sum(records.unity_votes), 0) as party_unity,
        arg_max(scores.score, (records.eligible_votes, seats.icpsr)) as ideology,
        bool_or(records.is_speaker) as is_speaker
    from {{ ref('int_members') }} as seats
    semi join _person on seats.person_id = _person.person_id
    left join {{ ref('int_member_records') }} as records using (congress, chamber, icpsr)
    left join {{ ref('ideology_scores') }} as scores using (congress, chamber, icpsr)
    group by seats.congress, seats.chamber, seats.person_id
)

{{ refuse(after=['_person'], first_column='name') }}

(
    select
        known.name,
        _terms.congress,
        _terms.chamber,
        _terms.party_name,
        _terms.days_served,
        absences.missed_votes,
        absences.attendance,
        _terms.party_unity,
        rankings.bipartisanship,
        _terms.ideology,
        case
            when not coverage.has_votes then 'votes not loaded'
            when _terms.is_speaker then 'Speaker'
            when coverage.is_in_session then 'in session'
            when coverage.is_incomplete then 'incomplete'
        end as note
    from _terms
    inner join {{ ref('int_person_names') }} as known using (person_id)
    left join {{ ref('int_vote_coverage') }} as coverage using (congress, chamber)
    left join {{ ref('absences') }} as absences using (congress, chamber, person_id)
    left join {{ ref('member_rankings') }} as rankings using (congress, chamber, person_id)
    order by _terms.congress, _terms.chamber
)
