with majorities as (
    select * from {{ history(ref('majorities')) }}
),

presidents as (
    select * from {{ ref('stg_presidents') }}
    where is_main_president
),

curated as (
    select
        unnest(range(first_congress, last_congress + 1))::smallint as congress,
        chamber,
        party_code,
        note
    from majorities
),

-- The vice president breaks a tie in the Senate.
tie_breakers as (
    select
        congress,
        'Senate' as chamber,
        party_code as tie_party_code
    from presidents
)

select *
from curated
full join tie_breakers using (congress, chamber)
