select
    rollcalls.congress,
    rollcalls.chamber,
    rollcalls.rollcall_id,
    rollcalls.kind,
    rollcalls.date,
    rollcalls.bill_number,
    rollcalls.vote_question as question,
    rollcalls.vote_desc as description,
    rollcalls.yea_count as recorded_yeas,
    rollcalls.nay_count as recorded_nays,
    bills.bill_id,
    {{ rollcall_url('bills.url', 'rollcalls.rollcall_id') }} as source_url
from {{ source('raw', 'other_rollcalls') }} as rollcalls
left join {{ ref('stg_bills') }} as bills
    on rollcalls.congress = bills.congress and {{ bill_key('rollcalls.bill_number') }} = bills.bill_id
