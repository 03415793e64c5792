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

subsets as (
    select
        congress,
        chamber,
        subset,
        scheme,
        label,
        count(*)::integer as contested_rollcalls,
        list(struct_pack(rollnumber, kind, share) order by rollnumber) as chosen
    from memberships
    semi join tallies using (congress, chamber, rollnumber)
    group by all
)

select * from subsets
-- A scheme can have thousands of subjects, and each costs a search and its resamples.
qualify
    row_number() over (partition by congress, chamber, scheme order by contested_rollcalls desc, label asc) <= 40
    or scheme is null
order by congress, chamber, subset, scheme, label
