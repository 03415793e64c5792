select * exclude (method, skip_reason)
from {{ ref('int_coefficients') }}
where method = 'replication' and skip_reason is null
