with tallies as (
    select * from {{ ref('int_tallies') }}
    where is_contested
),

vote_types as (
    select * from {{ ref('int_vote_types') }}
),

fixed_mix as (
    select * from {{ ref('stg_fixed_mix') }}
),

nominating as (
    select chamber from fixed_mix
    where kind = 'nomination'
),

typed as (
    select
        congress,
        chamber,
        rollnumber,
        is_nomination,
        -- Suspensions pass bills too, but consensual ones, and would hide how passage divides.
        if(is_suspension, 'suspension', vote_type) as vote_type,
        case
            when is_nomination and chamber in (select nominating.chamber from nominating) then 'nomination'
            when is_nomination then 'passage'
            when is_suspension then 'suspension'
            when vote_type in ('passage', 'treaty', 'veto_override', 'impeachment') then 'passage'
            when vote_type = 'amendment' then 'amendment'
            when vote_type is not null then 'procedure'
        end as kind
    from tallies
    left join vote_types using (congress, chamber, rollnumber)
    window chambers as (partition by congress, chamber)
    -- A few roll calls of unknown type are left out; with more, the rest may not stand for the chamber.
    qualify 20 * count(kind) over chambers >= 19 * count(*) over chambers and kind is not null
),

-- Where no mix is fixed, it is the chamber's own over all its terms. It goes in steps of a twentieth, so that a few
-- more votes seldom change it, and a kind that is rarer than one step is left out.
own_steps as (
    select
        chamber,
        kind,
        20 * count(*) / sum(count(*)) over (partition by chamber) as steps
    from typed
    anti join fixed_mix using (chamber)
    group by chamber, kind
),

mix as (
    select * from fixed_mix
    union all
    select
        chamber,
        kind,
        round(steps) / sum(round(steps)) over (partition by chamber) as share
    from own_steps
    where steps >= 1
)

select
    typed.*,
    not typed.is_nomination as is_legislation,
    mix.share
from typed
left join mix using (chamber, kind)
order by typed.congress, typed.chamber, typed.rollnumber
