select
    congress,
    chamber,
    year(start_date)::smallint as year,
    first_date,
    last_date,
    contested_rollcalls,
    network_size,
    max_modularity,
    party_modularity,
    community_count,
    modularity_low,
    modularity_high
from {{ ref('int_subset_fits') }}
where subset = 'year'
order by congress, chamber, year
