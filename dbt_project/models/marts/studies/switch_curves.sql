select * exclude (method, skip_reason)
from {{ ref('int_switch_curves') }}
where method = 'default' and skip_reason is null
order by chamber, max_modularity
