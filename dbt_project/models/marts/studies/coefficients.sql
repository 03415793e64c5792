select * exclude (method, skip_reason)
from {{ ref('int_coefficients') }}
where method = 'default' and skip_reason is null
