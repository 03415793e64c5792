select
    chamber,
    congress,
    party_mean_gap,
    chambers.score_vintage
from polarization
inner join chambers using (congress, chamber)
where party_mean_gap is not null and not polarization.is_partial
order by chamber, congress
