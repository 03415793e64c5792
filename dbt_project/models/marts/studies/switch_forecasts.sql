with forecasts as (
    select * from {{ ref('int_switch_forecasts') }}
    where skip_reason is null
),

series as (
    select * from {{ ref('int_congress_series') }}
    where method = 'default'
)

select
    forecasts.model,
    congress,
    chamber,
    forecasts.training_congresses,
    forecasts.switch_probability,
    forecasts.base_rate,
    series.is_next_switch
from forecasts
inner join series using (congress, chamber)
order by forecasts.model, chamber, congress
