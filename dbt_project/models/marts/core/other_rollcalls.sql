select
    rollcalls.congress,
    rollcalls.chamber,
    rollcalls.rollcall_id,
    case
        when rollcalls.kind = 'committee' and {{ full_tally(1) }} > rollcalls.yea_count then 'partial'
        else rollcalls.kind
    end as kind,
    rollcalls.date,
    rollcalls.bill_number,
    rollcalls.vote_question as question,
    rollcalls.vote_desc as description,
    {{ full_tally(1) }} as recorded_yeas,
    {{ full_tally(2) }} as recorded_nays,
    bills.bill_id,
    {{ rollcall_url('bills.url', 'rollcalls.rollcall_id') }} as source_url
from {{ source('raw', 'other_rollcalls') }} as rollcalls
left join {{ ref('stg_bills') }} as bills
    on rollcalls.congress = bills.congress and {{ bill_key('rollcalls.bill_number') }} = bills.bill_id
