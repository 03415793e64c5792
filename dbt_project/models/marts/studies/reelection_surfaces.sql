select
    method,
    outcome,
    panel,
    divisiveness,
    solidarity,
    max_modularity,
    -- A local polynomial can overshoot, and neither a rate nor a modularity can.
    least(greatest(smoothed, 0), 1) as smoothed,
    observations
from {{ ref('int_reelection_surfaces') }}
where smoothed is not null
order by all
