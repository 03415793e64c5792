select
    congress,
    chamber,
    scheme,
    label as topic,
    contested_rollcalls,
    network_size,
    max_modularity,
    modularity_low,
    modularity_high,
    party_modularity,
    community_count
from {{ ref('int_subset_fits') }}
where subset = 'topic'
order by congress, chamber, scheme, topic
