with outcomes as (
    select
        chamber,
        congress - 1 as congress,
        is_majority_switch as is_next_switch
    from chambers
    union distinct
    -- These know the majority of a Congress whose own votes are not loaded.
    select
        chamber,
        congress,
        is_next_switch
    from studies.switch_forecasts
)

select
    chamber,
    congress,
    polarization.max_modularity,
    outcomes.is_next_switch
from polarization
inner join outcomes using (chamber, congress)
where polarization.max_modularity is not null and polarization.is_comparable and outcomes.is_next_switch is not null
order by chamber, congress
