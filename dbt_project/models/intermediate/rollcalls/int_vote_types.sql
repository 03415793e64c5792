with questions as (
    select * from {{ ref('stg_questions') }}
),

bill_votes as (
    select * from {{ ref('int_bill_votes') }}
    where is_first_bill
)

select
    congress,
    chamber,
    rollnumber,
    questions.measure,
    questions.bill_id,
    questions.vote_type,
    questions.described_vote_type,
    questions.likely_vote_type,
    questions.is_nomination,
    questions.is_suspension,
    case when questions.is_described then bill_votes.is_final_vote is true end as is_final_vote,
    bill_votes.is_superseded
from questions
left join bill_votes using (congress, chamber, rollnumber)
order by congress, chamber, rollnumber
