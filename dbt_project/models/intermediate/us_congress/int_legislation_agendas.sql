with tallies as (
    select * from {{ ref('int_tallies') }}
),

vote_types as (
    select * from {{ ref('int_vote_types') }}
)

select
    congress,
    chamber,
    count(vote_type) > 0 as has_vote_types,
    (count(*) filter (where is_contested))::integer as contested_rollcalls,
    (count(*) filter (where is_contested and is_nomination is null))::integer as untyped_rollcalls,
    (count(*) filter (where is_contested and not is_nomination))::integer as legislation_rollcalls,
    -- A few roll calls of unknown type are left out; with more, the rest may not stand for the chamber.
    20 * untyped_rollcalls <= contested_rollcalls as is_typed,
    array_slice({{ rollcall_bitset('is_contested and not is_nomination') }}, 1, (max(rollnumber) + 7) // 8)
        as legislation
from tallies
left join vote_types using (congress, chamber, rollnumber)
group by congress, chamber
