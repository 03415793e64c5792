select * exclude (method, skip_reason)
from {{ ref('int_switch_curves') }}
where method = 'replication' and skip_reason is null
order by chamber, max_modularity
