select
    congress,
    chamber,
    session,
    clerk_rollnumber,
    member_id as bioguide_id,
    choice
from {{ source('raw', 'official_votes') }}
