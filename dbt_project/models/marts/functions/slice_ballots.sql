with {{ chosen_and_people() }},

_named as (
    select
        person_id,
        list(wanted) as spellings
    from _people
    group by person_id
),

_masks as (
    select
        _chosen.congress,
        _chosen.chamber,
        {{ rollcall_bitset() }} as mask
    from _chosen
    where rollnumber <= {{ bitset_width() }}
    group by all
)

select
    ballots.* replace (
        (ballots.voted::bit & array_slice(_masks.mask, 1, octet_length(ballots.voted))::bit)::blob as voted
    ),
    _named.spellings
from {{ ref('int_person_ballots') }} as ballots
inner join _masks using (congress, chamber)
left join _named using (person_id)
where {{ in_scope('ballots') }} and ({{ is_omitted('members') }} or _named.person_id is not null)
{{ refuse(after=['_chosen', '_people']) }}
