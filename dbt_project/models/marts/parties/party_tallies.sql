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
    coalesce(southern.southern_yeas, 0) as southern_yeas,
    coalesce(southern.southern_nays, 0) as southern_nays,
    tallies.cohesion
from tallies
left join southern using (congress, chamber, rollnumber, party_code)
inner join labels using (party_code)
