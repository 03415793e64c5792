with coverage as (
    select * from {{ ref('int_vote_coverage') }}
),

majorities as (
    select * from {{ ref('int_majorities') }}
),

presidents as (
    select * from {{ ref('stg_presidents') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

main_presidents as (
    select * from presidents
    where is_main_president
),

positions as (
    select * from {{ ref('int_position_coverage') }}
),

-- Both chambers' majorities count, loaded or not, since either can make the government divided.
governments as (
    select
        congress,
        majorities.chamber,
        main_presidents.name as president,
        main_presidents.party_code as president_party_code,
        main_presidents.party_name as president_party,
        not {{ continues_party('majorities', 'labels') }} as is_opposed_to_president
    from majorities
    left join main_presidents using (congress)
    left join labels on main_presidents.party_code = labels.party_code
),

divisions as (
    select
        congress,
        case
            when bool_or(is_opposed_to_president) then true
            when count(is_opposed_to_president) = 2 then false
        end as is_divided_government
    from governments
    group by congress
)

select
    congress,
    chamber,
    governments.* exclude (congress, chamber),
    divisions.is_divided_government,
    congress % 2 = 0 as is_midterm,
    case when coverage.has_votes then positions.chamber is not null end as has_positions
from coverage
left join governments using (congress, chamber)
left join positions using (congress, chamber)
left join divisions using (congress)
order by congress, chamber
