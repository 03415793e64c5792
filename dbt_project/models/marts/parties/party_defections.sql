with votes as (
    select * from {{ ref('int_counted_votes') }}
),

members as (
    select * from {{ ref('int_members') }}
),

-- Independents who caucus with nobody have no party to break with.
caucuses as (
    select caucuses.*
    from {{ ref('int_caucuses') }} as caucuses
    inner join {{ ref('stg_party_labels') }} as labels on caucuses.caucus_party_code = labels.party_code
    where labels.is_party
),

party_lines as (
    select * from {{ ref('int_party_tallies') }}
    where party_code is not null
),

rollcalls as (
    select * from {{ ref('rollcalls') }}
    where coalesce(vote_type, described_vote_type) is distinct from 'speaker_election'
),

tactical_votes as (
    select * from {{ ref('int_tactical_votes') }}
)

select
    votes.congress,
    votes.chamber,
    votes.rollnumber,
    rollcalls.date,
    rollcalls.bill_number,
    rollcalls.question,
    rollcalls.description,
    votes.icpsr,
    members.person_id,
    members.name,
    members.state,
    members.party_name,
    caucuses.caucus_party,
    votes.printed_position as position,
    party_lines.yeas as party_yeas,
    party_lines.nays as party_nays,
    rollcalls.is_party_unity,
    votes.is_paired,
    rollcalls.bill_id,
    rollcalls.vote_type,
    rollcalls.is_final_vote
from votes
-- Given inner joins on the party, DuckDB first pairs every member of a chamber with every roll call.
left join caucuses using (congress, chamber, icpsr)
inner join party_lines using (congress, chamber, rollnumber)
inner join members using (congress, chamber, icpsr)
inner join rollcalls using (congress, chamber, rollnumber)
anti join tactical_votes using (congress, chamber, rollnumber, icpsr)
where votes.is_yea <> party_lines.is_yea and party_lines.party_code is not distinct from caucuses.caucus_party_code
