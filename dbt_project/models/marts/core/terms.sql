select
    congress,
    label,
    start_year,
    start_date,
    end_date
from {{ ref('stg_terms') }}
