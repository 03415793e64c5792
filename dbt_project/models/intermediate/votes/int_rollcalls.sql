with described as (
    select * from {{ ref('stg_rollcalls') }}
),

terms as (
    select * from {{ ref('stg_terms') }}
),

voted as (
    select
        congress,
        chamber,
        rollnumber,
        true as has_votes,
        {{ 'null' if is_congress() else "count_if(position = 'abstain')" }}::integer as abstentions,
        {{ 'null' if is_congress() else 'count(is_yea)' }}::integer as positions
    from {{ ref('stg_votes') }}
    group by congress, chamber, rollnumber
)

-- Either file may be missing. A roll call with no date lies between its neighbours, within its Congress.
select
    congress,
    chamber,
    rollnumber,
    voted.has_votes is not null as has_votes,
    voted.abstentions,
    described.recorded_yeas + described.recorded_nays - voted.positions as tally_excess,
    coalesce(
        described.date,
        last_value(described.date ignore nulls) over (in_order rows unbounded preceding),
        {{ 'terms.start_date' if is_congress() else "date '0001-01-01'" }}
    ) as earliest_date,
    coalesce(
        described.date,
        first_value(described.date ignore nulls) over (in_order rows between current row and unbounded following),
        {{ 'terms.end_date - 1' if is_congress() else "date '9999-12-31'" }}
    ) as latest_date
from described
full join voted using (congress, chamber, rollnumber)
left join terms using (congress)
window in_order as (partition by congress, chamber order by rollnumber)
order by congress, chamber, rollnumber
