{% set pairs = [('divisiveness', 'solidarity'), ('divisiveness', 'interaction'), ('solidarity', 'interaction')] %}

with sample as (
    select * from {{ ref('reelection_sample') }}
)

select
    method,
    outcome,
    count(*)::integer as observations,
    -- Rounding drops the last digits, which depend on the order of the rows.
{% for first, second in pairs %}
    nullif(round(corr({{ first }}, {{ second }}), 9), 'nan') as {{ first }}_{{ second }}{{ ',' if not loop.last }}
{% endfor %}
from sample
group by method, outcome
order by method, outcome
