with tallies as (
    select * from {{ ref('int_tallies') }}
    where is_contested
),

vote_types as (
    select * from {{ ref('int_vote_types') }}
),

mix as (
    select * from {{ ref('standard_mix') }}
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
            when is_nomination then if(chamber = 'Senate', 'nomination', 'passage')
            when is_suspension and chamber = 'House' then 'suspension'
            when vote_type in ('passage', 'treaty', 'veto_override', 'impeachment') then 'passage'
            when vote_type = 'amendment' then 'amendment'
            when vote_type is not null then 'procedure'
        end as kind
    from tallies
    left join vote_types using (congress, chamber, rollnumber)
    window chambers as (partition by congress, chamber)
    -- A few roll calls of unknown type are left out; with more, the rest may not stand for the chamber.
    qualify 20 * count(kind) over chambers >= 19 * count(*) over chambers and kind is not null
)

select
    typed.*,
    not typed.is_nomination as is_legislation,
    mix.share
from typed
inner join mix using (chamber, kind)
order by typed.congress, typed.chamber, typed.rollnumber
