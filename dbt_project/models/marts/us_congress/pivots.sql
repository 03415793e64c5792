with fits as (
    select * from {{ ref('int_linked_fit') }}
),

-- The setting `left` can put the president's party at the other end.
rules as (
    select
        known.* replace (
            case
                when fits.direction <> 'reversed' then known.president_side
                when known.president_side = 'left' then 'right'
                when known.president_side = 'right' then 'left'
            end as president_side
        )
    from {{ ref('int_pivot_rules') }} as known
    inner join fits using (congress, chamber)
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

    union all by name

    select
        congress,
        chamber,
        'filibuster' as role,
        cloture_share as share,
        president_side as counted_from,
        cloture_base
    from rules
    where president_side is not null

    union all by name

    select
        congress,
        chamber,
        'veto' as role,
        '2/3' as share,
        if(president_side = 'left', 'right', 'left') as counted_from
    from rules
    where president_side is not null
),

holders as (
    select
        congress,
        chamber,
        icpsr,
        share,
        roles.role,
        roles.counted_from,
        roles.cloture_base,
        members.person_id,
        members.name,
        members.party_name,
        members.state,
        case roles.counted_from
            when 'left' then chances.from_left
            when 'right' then chances.from_right
            else (chances.from_left + chances.from_right) / 2
        end as chance
    from roles
    inner join chances using (congress, chamber, share)
    inner join members using (congress, chamber, icpsr)
    where chance > 0
)

-- A person who changed party has two ids, and is shown under the one that held the role the most.
select
    congress,
    chamber,
    role,
    icpsr,
    person_id,
    name,
    party_name,
    state,
    round(sum(chance) over person, 9) as probability,
    share,
    counted_from,
    cloture_base,
    'ideology_scores' as scale
from holders
window person as (partition by congress, chamber, role, person_id)
qualify row_number() over (person order by chance desc, party_name asc, icpsr asc) = 1
order by congress asc, chamber asc, role asc, probability desc, icpsr asc
