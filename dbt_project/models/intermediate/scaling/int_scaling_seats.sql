with seats as (
    select * from {{ ref('int_seats') }}
),

members as (
    select * from {{ ref('int_members') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

coverage as (
    select * from {{ ref('int_vote_coverage') }}
)

select
    congress,
    chamber,
    icpsr,
    members.party_code,
    labels.is_left,
    seats.is_delegate,
    seats.first_rollnumber,
    seats.last_rollnumber,
    coverage.is_partial
from seats
inner join members using (congress, chamber, icpsr)
inner join coverage using (congress, chamber)
left join labels on members.party_code = labels.party_code
order by congress, chamber, icpsr
