with congresses as (
    select congress from {{ source('raw', 'members') }}
    union distinct
    select congress from {{ source('raw', 'rollcalls') }}
),

majorities as (
    select * from {{ ref('majorities') }}
),

named as (
    select
        congress,
        min(label) as label,
        min(start_year) as start_year,
        bool_or(is_special) as is_special
    from {{ source('raw', 'terms') }}
    group by congress
),

dated as (
    select
        congress,
        min(date) as first_date,
        max(date) as last_date
    from {{ source('raw', 'rollcalls') }}
    group by congress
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
    congress < (select max(majorities.last_congress) from majorities) as is_past,
    false as is_special,
    congress::integer as term_index
from congresses
where {{ is_congress() }}

union all

select
    congress,
    coalesce(named.label, 'Term ' || congress) as label,
    coalesce(named.start_year, year(dated.first_date))::smallint as start_year,
    dated.first_date as start_date,
    dated.last_date + 1 as end_date,
    null::date as earliest_end,
    null::boolean as is_past,
    coalesce(named.is_special, false) as is_special,
    (row_number() over (order by congress))::integer as term_index
from congresses
left join named using (congress)
left join dated using (congress)
where not {{ is_congress() }}
order by congress
