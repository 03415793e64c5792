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
        {% for end in ('', '_low', '_high') %}
            -- A chamber that is tied to no other has only its own scale.
            weighted_avg(coalesce(scores.common_score{{ end }}, scores.score{{ end }}), scores.scaled_votes)
                as ideology{{ end }},
        {% endfor %}
        max(scores.scale_id) as scale_id,
        bool_or(scores.is_off_axis) as is_off_axis,
        bool_or(records.is_speaker) as is_speaker
    from {{ ref('int_members') }} as seats
    semi join _person on seats.person_id = _person.person_id
    left join {{ ref('int_member_records') }} as records using (congress, chamber, icpsr)
    left join {{ ref('ideology_scores') }} as scores using (congress, chamber, icpsr)
    group by seats.congress, seats.chamber, seats.person_id
),

-- Scores on two scales would read as a move, so only the one that holds most of the career is shown.
_main_scale as (
    select _terms.scale_id from _terms
    where _terms.scale_id is not null
    group by _terms.scale_id
    order by count(*) desc, max(_terms.congress) desc, _terms.scale_id asc
    limit 1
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
        case when _terms.scale_id = _main_scale.scale_id then _terms.ideology end as ideology,
        case
            when not coverage.has_votes then 'votes not loaded'
            when _terms.is_speaker then 'Speaker'
            when coverage.is_in_session then 'in session'
            when coverage.is_incomplete then 'incomplete'
        end as note,
        case when _terms.scale_id = _main_scale.scale_id then _terms.ideology_low end as ideology_low,
        case when _terms.scale_id = _main_scale.scale_id then _terms.ideology_high end as ideology_high,
        case
            when _terms.scale_id <> _main_scale.scale_id then 'on another scale'
            when _terms.is_off_axis then 'no one place fits'
            when fits.is_realigned then 'the line of division changed'
        end as ideology_note
    from _terms
    left join _main_scale on true
    inner join {{ ref('int_person_names') }} as known using (person_id)
    left join {{ ref('int_vote_coverage') }} as coverage using (congress, chamber)
    left join {{ ref('ideology_fits') }} as fits using (congress, chamber)
    left join {{ ref('absences') }} as absences using (congress, chamber, person_id)
    left join {{ ref('member_rankings') }} as rankings using (congress, chamber, person_id)
    order by _terms.congress, _terms.chamber
)
