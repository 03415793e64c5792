select
    congress,
    chamber,
    rollnumber,
    {{ bill_key('bill_number') }} as bill_id,
    min(bill_number) as listed_as,
    min(rollcall_id) as rollcall_id,
    min(vote_desc) as description
from {{ source('raw', 'rollcall_bills') }}
group by all
