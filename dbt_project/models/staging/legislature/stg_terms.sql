with congresses as (
    select congress from {{ source('raw', 'members') }}
    union distinct
    select congress from {{ source('raw', 'rollcalls') }}
),

majorities as (
    select * from {{ ref('majorities') }}
)

select
    congress,
    congress || case
        when congress % 100 between 11 and 13 then 'th'
        else coalesce(['st', 'nd', 'rd'][congress % 10], 'th')
    end || ' Congress' as label,
    {{ first_year('congress') }}::smallint as start_year,
    {{ first_day('congress') }} as start_date,
    {{ first_day('congress + 1') }} as end_date,
    -- The 73rd to the 107th could end in summer or autumn; all the others sat in their last December.
    make_date(start_year + 1, case when congress between 73 and 107 then 6 else 12 end, 1) as earliest_end,
    congress < (select max(majorities.last_congress) from majorities) as is_past
from congresses
order by congress
