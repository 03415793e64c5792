select
    congress,
    label,
    start_year,
    start_date,
    end_date,
    is_special
from {{ ref('stg_terms') }}
