with members as (
    select
        *,
        {{ member_type('(partition by method, outcome)') }} as member_type
    from {{ ref('reelection_sample') }}
    qualify member_type is not null
)

select
    method,
    outcome,
    member_type,
    row_number() over (
        partition by method, outcome, member_type
        order by
            case member_type
                when 'divisive_not_solidary' then solidarity
                when 'solidary_not_divisive' then divisiveness
                when 'solidary_and_divisive' then -interaction
                when 'neither' then interaction
            end,
            congress,
            person_id
    )::integer as rank,
    congress,
    person_id,
    name,
    state,
    district,
    party_name,
    divisiveness,
    solidarity,
    interaction,
    participation,
    is_success
from members
qualify rank <= 10
order by method, outcome, member_type, rank
