select
    chamber,
    congress,
    party_share
from polarization
where party_share is not null and is_comparable
order by chamber, congress
