select
    congress,
    chamber,
    rollnumber,
    rollcall_id,
    date,
    session,
    clerk_rollnumber,
    yea_count as recorded_yeas,
    nay_count as recorded_nays,
    bill_number,
    vote_question as question,
    vote_result as result,
    majority_requirement as majority_required,
    coalesce(vote_desc, dtl_desc) as description,
    dtl_desc as detail,
    nominate_mid_1,
    nominate_mid_2,
    nominate_spread_1,
    nominate_spread_2,
    -- On a motion that failed in the Senate: the share of the majority party whose yeas make it their defeat.
    case
        when {{ is_congress() }} and chamber = 'Senate' and not {{ is_reported_passed() }}
            then case when coalesce(question, detail) ilike '%cloture%' then 2 / 3 else 0.9 end
    end as defeat_share
from {{ source('raw', 'rollcalls') }}
