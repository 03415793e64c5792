with vote_types as (
    select * from {{ ref('int_vote_types') }}
    where likely_vote_type = 'speaker_election'
),

elections as (
    select *
    from {{ ref('stg_rollcall_records') }}
    semi join vote_types using (congress, chamber, rollnumber)
),

votes as (
    select * from {{ ref('stg_votes') }}
    semi join elections using (congress, chamber, rollnumber)
),

members as (
    select * from {{ ref('int_members') }}
),

official as (
    select * rename (member_id as bioguide_id) from {{ source('raw', 'official_votes') }}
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
    from elections
    inner join members using (congress, chamber)
    left join votes using (congress, chamber, rollnumber, icpsr)
    left join official using (congress, chamber, session, clerk_rollnumber, bioguide_id)
    -- Someone with two ids made one choice.
    qualify row_number() over (
        partition by congress, chamber, rollnumber, members.person_id order by votes.position is null asc, icpsr asc
    ) = 1
)

select * from choices
where speaker_choice is not null
order by congress, chamber, rollnumber, icpsr
