with members as (
    select * from {{ ref('int_members') }}
),

votes as (
    select * from {{ ref('int_rollcalls') }}
    where has_votes
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
),

tallies as (
    select * from {{ ref('int_tallies') }}
),

partial_chambers as (
    select * from {{ source('raw', 'partial_chambers') }}
),

terms as (
    select * from {{ ref('stg_terms') }}
),

loaded as (
    select * from members
    union all by name
    select * from rollcalls
),

chambers as (
    select
        congress,
        chamber,
        count(icpsr) > 0 as has_members,
        -- How many votes Voteview scaled for a member who attended well. The maximum would not do, since a few members'
        -- counts are wrong.
        quantile_disc(scaled_votes, 0.75) as scaled_votes
    from loaded
    group by all
),

voted as (
    select
        congress,
        chamber,
        max(rollnumber) as last_voted,
        count(*) = count(rollcalls.rollnumber) as is_described
    from votes
    left join rollcalls using (congress, chamber, rollnumber)
    group by all
),

agendas as (
    select
        congress,
        chamber,
        count(*) as rollcalls,
        count(*) filter (where least(yeas, nays) > 0) as divided_rollcalls,
        count(*) filter (where is_contested) as contested_rollcalls
    from tallies
    group by all
),

dated as (
    select
        congress,
        chamber,
        max(rollcalls.rollnumber) as last_described,
        max(rollcalls.date) filter (where rollcalls.rollnumber <= voted.last_voted) as votes_through
    from rollcalls
    left join voted using (congress, chamber)
    group by all
)

select
    congress,
    chamber,
    chambers.has_members,
    agendas.contested_rollcalls is not null as has_votes,
    coalesce(voted.is_described, dated.last_described is not null) as is_described,
    dated.votes_through,
    -- The data decide, not the clock, so that a build can be repeated.
    congress = max(congress) filter (where chambers.has_members) over ()
    and not terms.is_past and coalesce(dated.votes_through < terms.earliest_end, true) as is_in_session,
    partial_chambers.reason is not null as is_partial,
    partial_chambers.reason as partial_reason,
    is_in_session
    or is_partial
    -- Dates cannot show that a chamber has barely begun when they are not loaded.
    or ({{ is_congress() }} and coalesce(agendas.rollcalls, 0) < 30)
    or voted.last_voted < dated.last_described
    -- Voteview scales no unanimous vote, so members cannot have more scaled votes than this.
    or coalesce(chambers.scaled_votes > agendas.divided_rollcalls, false)
    or dated.votes_through < terms.earliest_end as is_incomplete,
    -- An incomplete term needs more votes, because a term's first few are often on pure party lines.
    not is_partial and coalesce(agendas.rollcalls, 0) >= 30
    and (is_incomplete is not true or coalesce(agendas.contested_rollcalls, 0) >= 100) as has_enough_votes,
    has_enough_votes and (is_incomplete is not true or is_in_session is true) as is_comparable
from chambers
inner join terms using (congress)
left join voted using (congress, chamber)
left join dated using (congress, chamber)
left join agendas using (congress, chamber)
left join partial_chambers using (congress, chamber)
order by congress, chamber
