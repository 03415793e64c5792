with tallies as (
    select * from {{ ref('int_party_tallies') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
)

select
    tallies.congress,
    tallies.chamber,
    tallies.rollnumber,
    tallies.party_code,
    labels.party_name,
    tallies.yeas,
    tallies.nays,
    case when {{ is_congress() }} then tallies.southern_yeas end as southern_yeas,
    case when {{ is_congress() }} then tallies.southern_nays end as southern_nays,
    tallies.cohesion
from tallies
inner join labels using (party_code)
