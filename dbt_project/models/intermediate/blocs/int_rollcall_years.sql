with tallies as (
    select * from {{ ref('int_tallies') }}
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
    where date is not null
)

select
    tallies.congress,
    tallies.chamber,
    tallies.rollnumber,
    tallies.is_contested,
    rollcalls.date,
    year(rollcalls.date)::smallint as year
from tallies
inner join rollcalls using (congress, chamber, rollnumber)
