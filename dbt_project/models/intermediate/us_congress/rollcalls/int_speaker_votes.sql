with vote_types as (
    select * from {{ ref('int_vote_types') }}
    where likely_vote_type = 'speaker_election'
),

elections as (
    select *
    from {{ ref('int_rollcall_records') }}
    semi join vote_types using (congress, chamber, rollnumber)
),

votes as (
    select * from {{ ref('stg_votes') }}
),

members as (
    select * from {{ ref('int_members') }}
),

official as (
    select * from {{ ref('stg_official_votes') }}
),

-- Voteview codes a vote for whoever led the ballot as a yea, and one for anyone else as a nay or as present.
choices as (
    select
        congress,
        chamber,
        rollnumber,
        icpsr,
        case
            when official.choice = 'Present' then 'present'
            when official.choice = 'Not Voting' then 'absent'
            when official.choice is not null then 'for ' || official.choice
            when votes.is_yea then 'for ' || coalesce(elections.result, 'the leading candidate')
            when not votes.is_yea then 'for another candidate'
            when votes.position = 'present' then 'present or for another candidate'
            else votes.position
        end as speaker_choice
    from votes
    inner join elections using (congress, chamber, rollnumber)
    inner join members using (congress, chamber, icpsr)
    left join official using (congress, chamber, session, clerk_rollnumber, bioguide_id)
)

select * from choices
order by congress, chamber, rollnumber, icpsr
