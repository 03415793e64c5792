with seats as (
    select * from {{ ref('int_seats') }}
),

members as (
    select * from {{ ref('int_members') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

coverage as (
    select * from {{ ref('int_vote_coverage') }}
),

named as (
    select * from {{ ref('int_named_left') }}
),

terms as (
    select * from {{ ref('int_scaling_terms') }}
)

select
    congress,
    chamber,
    icpsr,
    terms.term_index,
    terms.term,
    terms.is_special,
    members.person_id as person,
    row_number() over (
        partition by members.person_id
        order by terms.term_index, seats.first_day, chamber, seats.first_rollnumber, members.party_name, icpsr
    ) as arrival,
    labels.lineage as party,
    case when members.is_anchor then 1 when labels.is_left then -1 else 0 end as leaning,
    coalesce(members.party_name = named.party_name or members.person_id = named.person_id, false) as is_named,
    seats.is_delegate,
    seats.first_rollnumber,
    seats.last_rollnumber,
    coverage.is_partial
from seats
inner join members using (congress, chamber, icpsr)
inner join coverage using (congress, chamber)
inner join terms using (congress)
left join labels on members.party_code = labels.party_code
left join named on true
order by congress, chamber, icpsr
