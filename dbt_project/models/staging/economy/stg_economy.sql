select
    year,
    gdp_billions,
    cpi,
    debt_pct_gdp
from {{ source('raw', 'economy') }}
