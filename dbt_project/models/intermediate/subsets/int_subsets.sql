with tallies as (
    select * from {{ ref('int_tallies') }}
    where is_contested
),

agendas as (
    select * from {{ ref('int_agendas') }}
),

topics as (
    select * from {{ ref('int_rollcall_topics') }}
    -- Elsewhere a scheme covers only the few bills that the other chamber's roll calls tagged.
    qualify bool_or(not is_from_bill) over (partition by congress, chamber, scheme)
),

refitted as (
    -- In the other chambers, legislation is the whole.
    select
        congress,
        chamber
    from tallies
    left join agendas using (congress, chamber, rollnumber)
    where agendas.is_legislation is not true
),

days as (
    select
        congress,
        chamber,
        rollnumber,
        rollcalls.date,
        tallies.is_contested,
        unnest(['year', 'month']) as subset,
        unnest([date_trunc('year', rollcalls.date), date_trunc('month', rollcalls.date)])::date as start_date
    from {{ ref('stg_rollcalls') }} as rollcalls
    inner join {{ ref('int_tallies') }} as tallies using (congress, chamber, rollnumber)
    where rollcalls.date is not null
),

memberships as (
    select
        congress,
        chamber,
        rollnumber,
        'vote_type' as subset,
        vote_type as label
    from agendas
    where vote_type is not null

    union all by name

    select
        congress,
        chamber,
        rollnumber,
        'legislation' as subset
    from agendas
    semi join refitted using (congress, chamber)
    where is_legislation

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

    union all by name

    select
        congress,
        chamber,
        rollnumber,
        'topic' as subset,
        scheme,
        topic as label
    from topics
),

-- A period is listed even if nothing in it was contested.
chosen_rollcalls as (
    select
        *,
        true as is_contested
    from memberships
    semi join tallies using (congress, chamber, rollnumber)
    union all by name
    select * from days
),

subsets as (
    select
        congress,
        chamber,
        subset,
        scheme,
        label,
        start_date,
        min(date) as first_date,
        max(date) as last_date,
        (count(*) filter (where is_contested))::integer as contested_rollcalls,
        list(struct_pack(rollnumber, kind, share) order by rollnumber) filter (where is_contested) as chosen
    from chosen_rollcalls
    group by all
)

select * from subsets
-- A scheme can have thousands of subjects, and each costs a search and its resamples.
qualify
    row_number() over (partition by congress, chamber, scheme order by contested_rollcalls desc, label asc) <= 40
    or scheme is null
order by congress, chamber, subset, scheme, label, start_date
