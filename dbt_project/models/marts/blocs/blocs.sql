with bloc_congresses as (
    select * from {{ ref('bloc_congresses') }}
),

bloc_members as (
    select * from {{ ref('bloc_members') }}
),

lives as (
    select
        bloc_id,
        level,
        chamber,
        label,
        ', from ' || coalesce(min(start_year)::varchar, 'term ' || min(congress)) as bloc_name,
        arg_min(leading_party_code, congress) as leading_party_code,
        arg_min(leading_party, congress) as leading_party,
        min(congress) as first_congress,
        max(congress) as last_congress,
        count(*)::integer as congresses,
        max(size) as peak_size
    from bloc_congresses
    group by bloc_id, level, chamber, label
),

stays as (
    select
        bloc_id,
        max(name) as name,
        count(*) as terms
    from bloc_members
    group by bloc_id, person_id
),

rosters as (
    select
        bloc_id,
        count(*)::integer as people,
        array_to_string(list(name order by terms desc, name asc)[:3], ', ') as mainstays
    from stays
    group by bloc_id
)

select
    -- With no party to name it, a bloc is named for those who stayed in it longest.
    lives.* replace (
        concat(lives.label, case when lives.label = 'Bloc' then ' of ' || rosters.mainstays end, lives.bloc_name)
            as bloc_name
    ),
    rosters.people
from lives
inner join rosters using (bloc_id)
order by lives.level, lives.chamber, lives.first_congress, lives.bloc_id
