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
    select
        * exclude (party_code),
        party_code as caucus_party_code
    from {{ ref('int_party_tallies') }}
),

alignments as (
    select * from {{ ref('int_rollcall_alignments') }}
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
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
    case when votes.is_yea then 'yea' else 'nay' end as position,
    party_lines.yeas as party_yeas,
    party_lines.nays as party_nays,
    alignments.is_party_unity
from votes
inner join caucuses using (congress, chamber, icpsr)
inner join party_lines using (congress, chamber, rollnumber, caucus_party_code)
inner join members using (congress, chamber, icpsr)
inner join alignments using (congress, chamber, rollnumber)
left join rollcalls using (congress, chamber, rollnumber)
where votes.is_yea <> party_lines.is_yea
