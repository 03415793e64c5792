with ballots as (
    select * from {{ ref('int_ballots') }}
),

positions as (
    select * from {{ ref('presidential_positions') }}
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
),

members as (
    select * from {{ ref('int_members') }}
),

coverage as (
    select * from {{ ref('int_position_coverage') }}
),

agendas as (
    select
        congress,
        chamber,
        positions.president_icpsr,
        year(rollcalls.date)::smallint as year,
        count(*)::integer as positions,
        min(rollcalls.date) as first_date,
        max(rollcalls.date) as last_date,
        {{ rollcall_bitset() }} as taken,
        {{ rollcall_bitset("positions.position = 'yea'") }} as yeas
    from positions
    left join rollcalls using (congress, chamber, rollnumber)
    group by all
),

counts as (
    select
        ballots.congress,
        ballots.chamber,
        ballots.icpsr,
        agendas.president_icpsr,
        agendas.year,
        agendas.positions,
        agendas.first_date,
        agendas.last_date,
        {{ votes_on('agendas') }} as presidential_votes,
        {{ votes_with('agendas') }} as votes_with_president
    from ballots
    inner join agendas using (congress, chamber)
)

select
    congress,
    chamber,
    icpsr,
    counts.president_icpsr,
    counts.year,
    counts.positions,
    counts.presidential_votes,
    counts.votes_with_president,
    counts.votes_with_president / counts.presidential_votes as presidential_support,
    members.person_id,
    counts.first_date,
    counts.last_date,
    coverage.is_support_incomplete and coalesce(counts.year >= year(coverage.last_covered), true) as is_incomplete,
    sum(counts.votes_with_president) over person / sum(counts.presidential_votes) over person as person_support
from counts
inner join members using (congress, chamber, icpsr)
inner join coverage using (congress, chamber)
where counts.presidential_votes > 0
window person as (partition by congress, chamber, members.person_id, counts.president_icpsr, counts.year)
order by congress, chamber, icpsr, counts.president_icpsr, counts.year
