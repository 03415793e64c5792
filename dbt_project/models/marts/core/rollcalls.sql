with described as (
    select * from {{ ref('stg_rollcalls') }}
),

votes as (
    select * from {{ ref('stg_votes') }}
),

tallies as (
    select * from {{ ref('int_tallies') }}
),

-- Either file may be missing, and a roll call may have no vote that counts.
rollcalls as (
    select
        congress,
        chamber,
        rollnumber
    from described
    union distinct
    select distinct
        congress,
        chamber,
        rollnumber
    from votes
),

vote_types as (
    select * from {{ ref('int_vote_types') }}
),

alignments as (
    select * from {{ ref('int_rollcall_alignments') }}
),

coalitions as (
    select * from {{ ref('int_conservative_coalition') }}
)

select
    rollcalls.congress,
    rollcalls.chamber,
    rollcalls.rollnumber,
    described.date,
    described.session,
    described.clerk_rollnumber,
    described.bill_number,
    described.question,
    described.description,
    described.result,
    tallies.yeas,
    tallies.nays,
    described.recorded_yeas,
    described.recorded_nays,
    tallies.is_contested,
    vote_types.vote_type,
    vote_types.described_vote_type,
    vote_types.is_nomination,
    alignments.is_party_unity,
    coalitions.is_conservative_coalition
from rollcalls
left join described using (congress, chamber, rollnumber)
left join tallies using (congress, chamber, rollnumber)
left join vote_types using (congress, chamber, rollnumber)
left join alignments using (congress, chamber, rollnumber)
left join coalitions using (congress, chamber, rollnumber)
order by rollcalls.congress, rollcalls.chamber, rollcalls.rollnumber
