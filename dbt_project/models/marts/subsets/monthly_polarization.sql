select
    congress,
    chamber,
    start_date as month,
    first_date,
    last_date,
    contested_rollcalls,
    network_size,
    max_modularity,
    modularity_low,
    modularity_high,
    party_modularity,
    community_count
from {{ ref('int_subset_fits') }}
where subset = 'month'
order by congress, chamber, month
