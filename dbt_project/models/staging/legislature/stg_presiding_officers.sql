{# The Speakers of the House. #}

with curated as (
    select * from {{ history(ref('speakers')) }}
),

members as (
    select
        *,
        lower(strip_accents(split_part(bioname, ',', 1))) as surname
    from {{ source('raw', 'members') }}
    where chamber = 'House'
),

-- The result names whoever led the ballot, as "Pelosi" or "Johnson (LA)". The yeas are that candidate's.
winners as (
    select
        congress,
        rollnumber,
        lower(strip_accents(result)) as name
    from {{ ref('stg_rollcalls') }}
    where question ilike 'election of%speaker' and recorded_yeas > recorded_nays
),

elected as (
    select
        congress,
        members.icpsr
    from winners
    inner join members using (congress)
    where winners.name in (members.surname, members.surname || ' (' || lower(members.state_abbrev) || ')')
    qualify count(*) over (partition by congress, winners.rollnumber) = 1
),

speakers as (
    select
        unnest(range(first_congress, last_congress + 1)) as congress,
        icpsr
    from curated
    union distinct
    select * from elected
)

select
    congress,
    members.chamber,
    icpsr
from members
semi join speakers using (congress, icpsr)
