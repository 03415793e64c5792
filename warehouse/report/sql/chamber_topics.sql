select
    congress,
    chamber,
    scheme,
    topic,
    contested_rollcalls as rollcalls,
    round(max_modularity, 3) as modularity,
    round(modularity_low, 3) as low,
    round(modularity_high, 3) as high
from polarization_by_topic
where max_modularity is not null
order by congress asc, chamber asc, max_modularity desc, scheme asc, topic asc
