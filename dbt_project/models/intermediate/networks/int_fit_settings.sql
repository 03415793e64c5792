select
    min_votes,
    seed
from {{ ref('stg_settings') }}
