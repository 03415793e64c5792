with {{ chosen_and_people(together=2) }},

_named as (
    select
        person_id,
        list(wanted) as spellings
    from _people
    group by person_id
),

{{ masks() }}

{{ refuse(needs_chosen_votes(), after=['_filtered', '_people']) }}

select
    ballots.* replace ({{ masked('ballots.voted') }} as voted),
    _named.spellings,
    (select count(*) filter (where not has_votes) from _chosen)::integer as unloaded_rollcalls
from {{ ref('int_person_ballots') }} as ballots
inner join _masks using (congress, chamber)
left join _named using (person_id)
where {{ in_scope('ballots') }} and ({{ is_omitted('members') }} or _named.person_id is not null)
