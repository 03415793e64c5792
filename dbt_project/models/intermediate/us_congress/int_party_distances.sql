with positions as (
    select * from {{ ref('int_positions') }}
),

majorities as (
    select * from {{ ref('int_majorities') }}
),

chambers as (
    select
        congress,
        chamber,
        list(distinct scale order by scale) filter (where scale is not null) as scales
    from {{ ref('int_vote_coverage') }}
    left join positions using (congress, chamber)
    where has_members
    group by all
),

means as (
    select
        congress,
        chamber,
        scale,
        party_code,
        {{ exact_avg('dim1') }} as dim1,
        {{ exact_avg('dim2') }} as dim2
    from positions
    group by all
),

gaps as (
    select
        congress,
        chamber,
        majority.scale,
        abs(majority.dim1 - minority.dim1) as gap,
        sqrt((majority.dim1 - minority.dim1) ^ 2 + (majority.dim2 - minority.dim2) ^ 2) as distance
    from majorities
    inner join means as majority using (congress, chamber)
    inner join means as minority using (congress, chamber, scale)
    where
        majority.party_code = majorities.majority_party_code
        and minority.party_code = majorities.minority_party_code
)

select
    congress,
    chamber,
    coalesce(chambers.scales, []) as scales,
    any_value(distance) filter (where scale = 'dw_nominate') as dw_nominate_distance,
    any_value(distance) filter (where scale = 'nokken_poole') as nokken_poole_distance,
    any_value(distance) filter (where scale = 'wnominate') as wnominate_distance,
    any_value(gap) filter (where scale = 'dw_nominate') as party_mean_gap
from chambers
left join gaps using (congress, chamber)
group by all
order by congress, chamber
