with members as (
    select * from {{ ref('int_members') }}
),

partial_chambers as (
    select * from {{ ref('int_vote_coverage') }}
    where is_partial
),

terms as (
    select
        members.congress,
        members.chamber,
        members.icpsr,
        dense_rank() over (partition by members.chamber, person_id order by members.congress) as congresses_served,
        min(members.congress) over (partition by members.chamber, person_id) as first_congress,
        -- `run` is the same throughout an unbroken run of loaded Congresses. A partly loaded Congress ends the run,
        -- since any member may be missing from it.
        members.congress - dense_rank() over (partition by members.chamber order by members.congress)
        + coalesce(partial_chambers.congress, 0) as run
    from members
    asof left join partial_chambers
        on members.chamber = partial_chambers.chamber and members.congress > partial_chambers.congress
),

runs as (
    select
        *,
        min(congress) over (partition by chamber, run) as loaded_since
    from terms
)

select
    congress,
    chamber,
    icpsr,
    -- A career that reaches the edge of what is loaded may go back any distance.
    case
        when loaded_since = 1 or first_congress > loaded_since then congresses_served::integer
    end as seniority,
    loaded_since = 1 as is_seniority_exact
from runs
order by congress, chamber, icpsr
