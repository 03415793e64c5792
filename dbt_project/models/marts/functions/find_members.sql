with _matches as (
    select * from {{ ref('int_match_members') }}([text], congress, chamber)
)

{{ refuse(needs_scope(), first_column='person_id') }}

(
    select
        seats.person_id,
        known.name,
        arg_max(seats.party_name, (seats.congress, seats.chamber, ballots.icpsr is not null)) as party_name,
        arg_max(seats.state, (seats.congress, seats.chamber)) as state,
        string_agg(distinct seats.chamber, ', ' order by seats.chamber) as chambers,
        min(seats.congress) as first_congress,
        max(seats.congress) as last_congress
    from _matches
    inner join {{ ref('int_person_names') }} as known using (person_id)
    inner join {{ ref('int_members') }} as seats using (person_id)
    left join {{ ref('int_person_ballots') }} as ballots
        on seats.congress = ballots.congress and seats.chamber = ballots.chamber and seats.icpsr = ballots.icpsr
    group by seats.person_id, known.name, _matches.is_whole
    order by _matches.is_whole desc, last_congress desc, known.name asc, seats.person_id asc
)
