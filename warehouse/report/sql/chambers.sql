select
    congress,
    chamber,
    terms.start_year
from polarization
inner join terms using (congress)
where max_modularity is not null
order by congress desc, chamber asc
