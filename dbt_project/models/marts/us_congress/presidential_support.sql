with ballots as (
    select * from {{ ref('int_ballots') }}
),

positions as (
    select * from {{ ref('presidential_positions') }}
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
),

agendas as (
    select
        congress,
        chamber,
        positions.president_icpsr,
        year(rollcalls.date)::smallint as year,
        count(*)::integer as positions,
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
        {{ votes_on('agendas') }} as presidential_votes,
        {{ votes_with('agendas') }} as votes_with_president
    from ballots
    inner join agendas using (congress, chamber)
)

select
    *,
    votes_with_president / presidential_votes as presidential_support
from counts
where presidential_votes > 0
order by congress, chamber, icpsr, president_icpsr, year
