with returns as (
    select * from {{ source('raw', 'mit_returns') }}
),

general_elections as (
    select * from returns
    -- Where a court reopened a district, a "special primary" was the only November election.
    qualify rank() over (
        partition by year, state_po, district
        order by coalesce(stage = 'PRI', false), coalesce(special, false)
    ) = 1
)

select
    year,
    state_po as state,
    greatest(district, 1) as district,
    coalesce(runoff, false) as is_runoff,
    candidate,
    -- A candidate has a row for each party line that they ran on.
    arg_max(
        case
            when party ilike '%democrat%' then 'Democrat'
            when party ilike '%republican%' then 'Republican'
            else 'Other'
        end,
        (candidatevotes, party)
    ) as party,
    sum(greatest(candidatevotes, 0))::integer as votes
from general_elections
where
    not regexp_full_match(
        candidate,
        '((ALL|BALLOT|BLANK|CONTINUING|EXHAUSTED|IN|MISCELLANEOUS|OTHER|OVER|SCATTERING|TOTAL|UNDER'
        || '|VOID|VOTE|WRITE)S?\W*)+',
        'i'
    )
group by all
