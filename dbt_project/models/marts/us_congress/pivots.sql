with fits as (
    select * from {{ ref('int_ideology_fits') }}
),

rules as (
    select * from {{ ref('int_pivot_rules') }}
),

members as (
    select * from {{ ref('int_members') }}
),

chances as (
    select
        congress,
        chamber,
        unnest(pivots, recursive := true)  -- noqa: AL03
    from fits
),

roles as (
    -- The vice president breaks a tie in the Senate. Elsewhere two middle members share the role.
    select
        congress,
        chamber,
        'median' as role,
        '1/2' as share,
        case when chamber = 'Senate' then president_side end as counted_from
    from fits
    left join rules using (congress, chamber)

    union all

    select
        congress,
        chamber,
        'filibuster' as role,
        cloture_share as share,
        president_side as counted_from
    from rules
    where president_side is not null

    union all

    select
        congress,
        chamber,
        'veto' as role,
        '2/3' as share,
        if(president_side = 'left', 'right', 'left') as counted_from
    from rules
    where president_side is not null
)

select
    congress,
    chamber,
    roles.role,
    icpsr,
    members.person_id,
    members.name,
    members.party_name,
    members.state,
    case roles.counted_from
        when 'left' then chances.from_left
        when 'right' then chances.from_right
        else (chances.from_left + chances.from_right) / 2
    end as probability,
    share,
    roles.counted_from
from roles
inner join chances using (congress, chamber, share)
inner join members using (congress, chamber, icpsr)
where probability > 0
order by congress asc, chamber asc, roles.role asc, probability desc, icpsr asc
