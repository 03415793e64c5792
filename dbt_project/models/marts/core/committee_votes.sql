select
    congress,
    chamber,
    rollcall_id,
    rollcalls.kind,
    rollcalls.date,
    rollcalls.bill_number,
    rollcalls.question,
    votes.icpsr,
    votes.name,
    {{ position_of('votes.cast_code') }} as position
from {{ source('raw', 'committee_votes') }} as votes
inner join {{ ref('other_rollcalls') }} as rollcalls using (congress, chamber, rollcall_id)
