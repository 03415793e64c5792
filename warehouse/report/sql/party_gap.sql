select
    chamber,
    congress,
    terms.start_year,
    party_mean_gap,
    chambers.score_vintage
from polarization
inner join chambers using (congress, chamber)
inner join terms using (congress)
where party_mean_gap is not null and not polarization.is_partial
order by chamber, congress
