{#
    This macro does not call int_network_input. It depends on it so that a user's model which calls the Python
    functions needs to declare only slice_votes.
#}
-- depends_on: {{ ref('int_network_input') }}

with {{ chosen_and_people() }},

_seats as (
    select
        seats.*,
        voters.icpsr is not null as is_counted,
        voters.count_paired_votes
    from {{ ref('int_members') }} as seats
    left join {{ ref('int_voters') }} as voters using (congress, chamber, icpsr)
    where
        {{ in_scope('seats') }}
        and (
            {{ is_omitted('members') }}
            or seats.icpsr in (select _people.icpsr from _people)
            or seats.person_id in (
                select _people.person_id from _people
                where _people.icpsr is null
            )
        )
)

{{ refuse(needs_chosen_votes(), after=['_filtered', '_people']) }}

select
    cast_votes.congress,
    cast_votes.chamber,
    cast_votes.rollnumber,
    cast_votes.icpsr,
    _seats.person_id,
    _seats.name,
    _seats.party_name,
    _seats.state,
    cast_votes.printed_position as position,
    case
        when _seats.is_counted and (_seats.count_paired_votes or not cast_votes.is_paired)
            then {{ counts_as_yea('cast_votes.position') }}
    end as is_yea,
    cast_votes.is_tactical
from {{ ref('votes') }} as cast_votes
-- With inner joins, DuckDB expects a handful of votes, and builds its hash tables from all of them.
semi join _chosen using (congress, chamber, rollnumber)
semi join _seats as named using (congress, chamber, icpsr)
left join _seats using (congress, chamber, icpsr)
where {{ in_scope('cast_votes') }}

union all by name

select
    _chosen.congress,
    _chosen.chamber,
    _chosen.rollnumber,
    'votes not loaded' as position
from _chosen
where not has_votes
