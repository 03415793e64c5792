with described as (
    select * from {{ ref('stg_rollcalls') }}
),

terms as (
    select * from {{ ref('stg_terms') }}
),

voted as (
    select distinct
        congress,
        chamber,
        rollnumber,
        true as has_votes
    from {{ ref('stg_votes') }}
)

-- Either file may be missing. A roll call with no date lies between its neighbours, within its term.
select
    congress,
    chamber,
    rollnumber,
    voted.has_votes is not null as has_votes,
    coalesce(
        described.date,
        last_value(described.date ignore nulls) over (in_order rows unbounded preceding),
        terms.start_date
    ) as earliest_date,
    coalesce(
        described.date,
        first_value(described.date ignore nulls) over (in_order rows between current row and unbounded following),
        terms.end_date - 1
    ) as latest_date
from described
full join voted using (congress, chamber, rollnumber)
left join terms using (congress)
window in_order as (partition by congress, chamber order by rollnumber)
order by congress, chamber, rollnumber
