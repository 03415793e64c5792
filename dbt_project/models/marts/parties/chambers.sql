with coverage as (
    select * from {{ ref('int_vote_coverage') }}
    where has_members
),

terms as (
    select * from {{ ref('stg_terms') }}
),

majorities as (
    select * from {{ ref('int_majorities') }}
),

parties as (
    select * from {{ ref('int_parties') }}
),

alignments as (
    select * from {{ ref('int_tallies') }}
    left join {{ ref('int_rollcall_alignments') }} using (congress, chamber, rollnumber)
),

coalitions as (
    select * from {{ ref('int_conservative_coalition') }}
),

governments as (
    select * from {{ ref('int_governments') }}
),

vintages as (
    select * from {{ ref('int_score_vintages') }}
),

agendas as (
    select
        congress,
        chamber,
        count(*)::integer as rollcalls,
        sum(alignments.is_party_unity::integer)::integer as party_unity_rollcalls,
        sum(coalitions.is_conservative_coalition::integer)::integer as conservative_coalition_rollcalls
    from alignments
    left join coalitions using (congress, chamber, rollnumber)
    group by all
)

select
    coverage.congress,
    coverage.chamber,
    terms.start_year,
    majorities.majority_party_code,
    majorities.majority_party,
    majorities.minority_party_code,
    majorities.minority_party,
    coalesce(majority.government_seats, majority.caucus_seats) as majority_seats,
    minority.caucus_seats as minority_seats,
    coalesce(majority.government_seat_share, majority.caucus_seat_share) as majority_seat_share,
    minority.caucus_seat_share as minority_seat_share,
    majorities.is_majority_inferred,
    majorities.note as majority_note,
    majorities.is_majority_switch,
    governments.president,
    governments.president_party_code,
    governments.president_party,
    governments.is_opposed_to_president,
    governments.is_divided_government,
    governments.is_midterm,
    coalesce(agendas.rollcalls, 0) as rollcalls,
    agendas.party_unity_rollcalls,
    agendas.party_unity_rollcalls / agendas.rollcalls as party_unity_share,
    agendas.conservative_coalition_rollcalls,
    coverage.votes_through,
    coverage.is_in_session,
    coverage.is_incomplete,
    coverage.is_partial,
    coverage.is_comparable,
    vintages.score_vintage,
    vintages.party_gap_change
from coverage
inner join terms using (congress)
left join majorities using (congress, chamber)
left join agendas using (congress, chamber)
left join governments using (congress, chamber)
left join vintages using (congress, chamber)
{% for side in ['majority', 'minority'] %}
    left join parties as {{ side }}
        on
            coverage.congress = {{ side }}.congress and coverage.chamber = {{ side }}.chamber
            and majorities.{{ side }}_party_code = {{ side }}.party_code
{% endfor %}
order by coverage.congress, coverage.chamber
