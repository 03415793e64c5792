select
    congress,
    chamber,
    rollcall_id,
    kind,
    date,
    bill_number,
    vote_question as question,
    vote_desc as description,
    yea_count as recorded_yeas,
    nay_count as recorded_nays
from {{ source('raw', 'other_rollcalls') }}
