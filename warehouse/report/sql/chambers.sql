select
    congress,
    chamber,
    max_modularity,
    is_partial,
    coalesce(is_comparable, true) as is_comparable
from polarization
where max_modularity is not null
order by congress desc, chamber asc
