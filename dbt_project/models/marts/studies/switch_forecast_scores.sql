with forecasts as (
    select * from {{ ref('switch_forecasts') }}
    where is_next_switch is not null
),

-- Waugh et al. chose the model's form knowing the outcomes up to the 108th Congress's.
periods (period, first_congress) as (
    values ('all', 1), ('after_paper', 109)
),

errors as (
    select
        forecasts.*,
        periods.period,
        (forecasts.switch_probability - forecasts.is_next_switch::integer) ** 2 as model_error,
        (forecasts.base_rate - forecasts.is_next_switch::integer) ** 2 as base_rate_error
    from forecasts
    inner join periods on forecasts.congress >= periods.first_congress
)

select
    model,
    chamber,
    period,
    count(*)::integer as forecasts,
    count_if(is_next_switch)::integer as switches,
    {{ exact_avg('model_error') }} as brier_score,
    {{ exact_avg('base_rate_error') }} as base_rate_brier_score,
    1 - brier_score / base_rate_brier_score as brier_skill,
    base_rate_brier_score - brier_score as brier_gain,
    stddev_samp(base_rate_error - model_error order by congress) / sqrt(count(*)) as brier_gain_std_error
from errors
group by model, chamber, period
order by model, chamber, period
