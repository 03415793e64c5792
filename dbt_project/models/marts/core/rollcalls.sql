with rollcalls as (
    select * from {{ ref('int_rollcalls') }}
),

records as (
    select * from {{ ref('stg_rollcall_records') }}
),

tallies as (
    select * from {{ ref('int_tallies') }}
),

vote_types as (
    select * from {{ ref('int_vote_types') }}
),

outcomes as (
    select * from {{ ref('int_outcomes') }}
),

alignments as (
    select * from {{ ref('int_rollcall_alignments') }}
),

coalitions as (
    select * from {{ ref('int_conservative_coalition') }}
),

majority_rolls as (
    select * from {{ ref('int_party_rolls') }}
    where is_majority
),

titles as (
    select * from {{ ref('int_rollcall_words') }}
    where is_first_bill
)

select
    rollcalls.congress,
    rollcalls.chamber,
    rollcalls.rollnumber,
    records.date,
    records.session,
    records.clerk_rollnumber,
    records.bill_number,
    records.question,
    records.description,
    records.result,
    tallies.yeas,
    tallies.nays,
    records.recorded_yeas,
    records.recorded_nays,
    tallies.is_contested,
    vote_types.vote_type,
    vote_types.described_vote_type,
    vote_types.is_nomination,
    alignments.is_party_unity,
    coalitions.is_conservative_coalition,
    rollcalls.has_votes,
    records.bill_id,
    titles.bill_title,
    vote_types.is_final_vote,
    vote_types.is_suspension,
    outcomes.is_passed,
    outcomes.majority_required,
    outcomes.yeas_needed,
    outcomes.margin,
    outcomes.tie_break as vice_president_position,
    majority_rolls.is_roll as is_majority_rolled,
    records.official_question,
    records.amendment_purpose,
    records.source_url,
    records.rollcall_id,
    rollcalls.abstentions,
    vote_types.is_superseded,
    case when rollcalls.tally_excess < 0 then 0 else rollcalls.tally_excess end as missing_votes,
    outcomes.outcome_source
from rollcalls
left join records using (congress, chamber, rollnumber)
left join tallies using (congress, chamber, rollnumber)
left join vote_types using (congress, chamber, rollnumber)
left join outcomes using (congress, chamber, rollnumber)
left join alignments using (congress, chamber, rollnumber)
left join coalitions using (congress, chamber, rollnumber)
left join majority_rolls using (congress, chamber, rollnumber)
left join titles using (congress, chamber, rollnumber)
order by rollcalls.congress, rollcalls.chamber, rollcalls.rollnumber
