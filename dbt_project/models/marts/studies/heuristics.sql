select * exclude (method)
from {{ ref('int_heuristics') }}
where method = 'default'
