{% set none_in_south = 0 if is_congress() else 'null' %}

with tallies as (
    select * from {{ ref('int_party_tallies') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

southern as (
    select * from {{ ref('int_southern_tallies') }}
)

select
    tallies.congress,
    tallies.chamber,
    tallies.rollnumber,
    tallies.party_code,
    labels.party_name,
    tallies.yeas,
    tallies.nays,
    coalesce(southern.southern_yeas, {{ none_in_south }}) as southern_yeas,
    coalesce(southern.southern_nays, {{ none_in_south }}) as southern_nays,
    tallies.cohesion
from tallies
left join southern using (congress, chamber, rollnumber, party_code)
inner join labels using (party_code)
