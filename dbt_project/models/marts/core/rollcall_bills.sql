with listed as (
    select * from {{ ref('stg_rollcall_bills') }}
),

records as (
    select * from {{ ref('int_rollcall_records') }}
    where bill_id is not null
)

select
    congress,
    chamber,
    rollnumber,
    bill_id,
    listed.rollcall_id
from listed
full join records using (congress, chamber, rollnumber, bill_id)
order by congress, chamber, rollnumber, bill_id
