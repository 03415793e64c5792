select
    congress,
    chamber,
    rollnumber,
    bill_id,
    listed.rollcall_id,
    bill_votes.is_final_vote,
    bill_votes.is_superseded
from {{ ref('stg_rollcall_bills') }} as listed
inner join {{ ref('int_bill_votes') }} as bill_votes using (congress, chamber, rollnumber, bill_id)
order by congress, chamber, rollnumber, bill_id
