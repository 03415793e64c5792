select
    chamber,
    congress,
    terms.start_year,
    party_mean_gap
from polarization
inner join terms using (congress)
where party_mean_gap is not null
order by chamber, congress
