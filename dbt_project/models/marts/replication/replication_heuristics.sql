select * exclude (method)
from {{ ref('int_heuristics') }}
where {{ in_waugh_sample() }}
