select
    congress,
    chamber,
    label as vote_type,
    contested_rollcalls,
    network_size,
    max_modularity,
    modularity_low,
    modularity_high,
    party_modularity,
    community_count
from {{ ref('int_subset_fits') }}
where subset = 'vote_type'
order by congress, chamber, vote_type
