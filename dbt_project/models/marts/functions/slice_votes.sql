{# So that a model which calls the Python functions has one dependency to declare. #}
-- depends_on: {{ ref('int_network_input') }}

with {{ chosen_and_people() }},

_seats as (
    select seats.*
    from {{ ref('int_members') }} as seats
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

select
    cast_votes.congress,
    cast_votes.chamber,
    cast_votes.rollnumber,
    cast_votes.icpsr,
    _seats.person_id,
    _seats.name,
    _seats.party_name,
    _seats.state,
    cast_votes.position
from _chosen
inner join {{ ref('stg_votes') }} as cast_votes using (congress, chamber, rollnumber)
inner join _seats using (congress, chamber, icpsr)
where {{ in_scope('cast_votes') }}
{{ refuse(after=['_chosen', '_people']) }}
