with members as (
    select * from {{ ref('stg_members') }}
),

identities as (
    select * from {{ ref('stg_identities') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
)

select
    members.*,
    identities.person_id,
    identities.bioguide_id,
    identities.name,
    labels.party_name
from members
inner join identities on members.icpsr = identities.icpsr
left join labels on members.party_code = labels.party_code
order by members.congress, members.chamber, members.icpsr
