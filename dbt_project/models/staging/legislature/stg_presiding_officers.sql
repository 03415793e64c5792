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
),

-- Elsewhere no file names the chair, who is listed as not voting where others are listed as absent.
listings as (
    select
        congress,
        chamber,
        icpsr,
        coalesce(seated.not_voting, 0) as not_voting,
        count(*) as listed,
        count_if(votes.position = 'absent') as missed,
        count(distinct rollcalls.date) as days
    from {{ ref('stg_votes') }} as votes
    inner join {{ source('raw', 'members') }} as seated using (congress, chamber, icpsr)
    left join {{ ref('stg_rollcalls') }} as rollcalls using (congress, chamber, rollnumber)
    where not {{ is_congress() }}
    group by all
),

candidates as (
    select
        *,
        -- The term must be long enough, since any member can miss the whole of one that lasts a day or two.
        not_voting > 0.98 * listed and listed >= max(listed) over (partition by congress, chamber) / 2
        and (days >= 3 or listed >= 20 and days = 0) as is_candidate
    from listings
),

inferred as (
    select
        congress,
        chamber,
        any_value(icpsr) filter (where is_candidate) as icpsr
    from candidates
    group by all
    having
        count_if(is_candidate) = 1
        -- "Not voting" marks the chair only if the other members' missed votes are often listed as "absent".
        and sum(missed - not_voting) filter (where not is_candidate)
        > sum(not_voting) filter (where not is_candidate) / 4
)

select
    congress,
    members.chamber,
    icpsr,
    false as is_inferred
from members
semi join speakers using (congress, icpsr)
where {{ is_congress() }}

union all

select
    *,
    true as is_inferred
from inferred
