with settings as (
    select * from {{ ref('int_methods') }}
    where method = 'replication'
),

comparable as (
    select * from {{ ref('int_vote_coverage') }}
    where is_comparable
),

members as (
    select * from {{ pending(ref('int_members')) }}
    semi join comparable using (congress, chamber)
    where congress <= (select settings.last_congress from settings)
),

voters as (
    {{ counted_voters('members', 'settings') }}
),

votes as not materialized (
    {{ counted_votes(pending(ref('stg_votes'), ['congress']), 'voters') }}
),

counts as (
    {{ count_votes('votes') }}
),

tallies as (
    {{ tally('counts', 'settings') }}
),

ballots as (
    {{ pack_ballots('votes', 'tallies') }}
)

select
    ballots.*,
    voters.party_code
from ballots
inner join voters using (congress, chamber, icpsr)
order by ballots.congress, ballots.chamber, ballots.icpsr
