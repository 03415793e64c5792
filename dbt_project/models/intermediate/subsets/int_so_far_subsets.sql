with coverage as (
    select * from {{ ref('int_vote_coverage') }}
    where has_votes
),

terms as (
    select * from {{ ref('stg_terms') }}
    where is_special is not true
),

tallies as (
    select * from {{ ref('int_tallies') }}
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
),

agendas as (
    select * from {{ ref('int_agendas') }}
),

unfinished as (
    select
        chamber,
        congress as newest_congress,
        coverage.votes_through - terms.start_date as elapsed_days
    from coverage
    inner join terms using (congress)
    where not coverage.is_partial
    qualify congress = max(congress) over (partition by chamber) and {{ may_be_unfinished('coverage') }}
),

-- A cut by roll number keeps the roll calls that lack a date.
cuts as (
    select
        congress,
        chamber,
        max(rollcalls.rollnumber) as last_rollnumber,
        max(rollcalls.date) as last_date
    from coverage
    inner join terms using (congress)
    inner join unfinished using (chamber)
    inner join rollcalls using (congress, chamber)
    where
        congress < unfinished.newest_congress
        and not coverage.is_partial
        and rollcalls.date - terms.start_date <= unfinished.elapsed_days
        and (coverage.is_incomplete is not true or coverage.votes_through - terms.start_date >= unfinished.elapsed_days)
    group by all
),

memberships as (
    select
        congress,
        chamber,
        rollnumber,
        'all' as subset
    from tallies
    where is_contested

    union all by name

    select
        congress,
        chamber,
        rollnumber,
        'standardized' as subset,
        kind,
        share
    from agendas
    where share is not null
)

select
    congress,
    chamber,
    subset,
    cuts.last_date,
    count(*)::integer as contested_rollcalls,
    list(struct_pack(rollnumber, kind, share) order by rollnumber) as chosen
from memberships
inner join cuts using (congress, chamber)
where rollnumber <= cuts.last_rollnumber
group by all
order by congress, chamber, subset
