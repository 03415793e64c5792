with members as (
    select * from {{ ref('int_members') }}
),

identities as (
    select * from {{ ref('stg_identities') }}
),

names as (
    select * from {{ ref('int_person_names') }}
)

select
    members.person_id,
    members.bioguide_id,
    names.name,
    max(identities.gender) as gender,
    max(identities.birthday) as birthday,
    max(members.born) as born,
    max(members.died) as died,
    min(members.congress) as first_congress,
    max(members.congress) as last_congress
from members
inner join identities using (icpsr)
inner join names on members.person_id = names.person_id
group by all
order by members.person_id
