select
    congress,
    chamber,
    rollnumber,
    date,
    session,
    clerk_rollnumber,
    yea_count as recorded_yeas,
    nay_count as recorded_nays,
    bill_number,
    vote_question as question,
    vote_result as result,
    coalesce(vote_desc, dtl_desc) as description,
    dtl_desc as detail,
    nominate_mid_1,
    nominate_mid_2,
    nominate_spread_1,
    nominate_spread_2
from {{ source('raw', 'rollcalls') }}
