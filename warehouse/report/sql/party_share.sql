select
    chamber,
    congress,
    terms.start_year,
    party_share
from polarization
inner join terms using (congress)
where party_share is not null and is_comparable
order by chamber, congress
