with splits as (
    {{ member_rows(ref('int_party_splits'), 'congress, chamber, party_code, split') }}
),

bloc_members as (
    select * from {{ ref('bloc_members') }}
    where level = 'faction'
)

select
    splits.congress,
    splits.chamber,
    splits.icpsr,
    bloc_members.person_id,
    bloc_members.name,
    bloc_members.state,
    bloc_members.region,
    splits.party_code,
    splits.faction,
    bloc_members.label,
    bloc_members.bloc_id,
    splits.split
from splits
inner join bloc_members using (congress, chamber, icpsr)
order by splits.congress, splits.chamber, splits.icpsr
