with sides as (
    select * from {{ ref('int_member_sides') }}
),

members as (
    select
        *,
        min(congress) over (partition by chamber, person_id) as first_congress
    from {{ ref('int_members') }}
),

seniority as (
    select * from {{ ref('int_seniority') }}
),

identities as (
    select * from {{ ref('stg_identities') }}
)

select
    congress,
    chamber,
    icpsr,
    sides.party_key as party,
    members.state,
    members.region,
    -- Seniority is null when a career may reach back past what is loaded.
    case when seniority.seniority is not null then members.first_congress end as cohort,
    identities.gender
from sides
inner join members using (congress, chamber, icpsr)
left join seniority using (congress, chamber, icpsr)
left join identities using (icpsr)
order by congress, chamber, icpsr
