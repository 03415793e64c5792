with tallies as (
    select * from {{ ref('int_tallies') }}
),

periods as (
    select
        congress,
        chamber,
        rollnumber,
        date,
        unnest(['year', 'month']) as subset,
        unnest([date_trunc('year', date), date_trunc('month', date)])::date as start_date
    from {{ ref('stg_rollcalls') }}
    where date is not null
)

select
    congress,
    chamber,
    periods.subset,
    periods.start_date,
    min(periods.date) as first_date,
    max(periods.date) as last_date,
    (count(*) filter (where tallies.is_contested))::integer as contested_rollcalls,
    list(struct_pack(rollnumber) order by rollnumber) filter (where tallies.is_contested) as chosen
from periods
inner join tallies using (congress, chamber, rollnumber)
group by all
order by congress, chamber, periods.subset, periods.start_date
