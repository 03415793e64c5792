with agendas as (
    select * from {{ ref('int_legislation_agendas') }}
),

refits as (
    select * from {{ ref('int_legislation_fits') }}
),

networks as (
    select * from {{ ref('int_polarization') }}
),

intervals as (
    select * from {{ ref('int_resamples') }}
),

fits as (
    select * from refits
    union all by name
    select
        congress,
        chamber,
        networks.max_modularity,
        intervals.modularity_low,
        intervals.modularity_high
    from agendas
    inner join networks using (congress, chamber)
    left join intervals using (congress, chamber)
    where agendas.legislation_rollcalls = agendas.contested_rollcalls
)

select
    agendas.congress,
    agendas.chamber,
    if(agendas.is_typed, agendas.legislation_rollcalls, null) as legislation_rollcalls,
    if(
        agendas.is_typed,
        1 - agendas.legislation_rollcalls / nullif(agendas.contested_rollcalls - agendas.untyped_rollcalls, 0),
        null
    ) as nomination_share,
    fits.max_modularity as legislation_modularity,
    fits.modularity_low as legislation_modularity_low,
    fits.modularity_high as legislation_modularity_high,
    case
        when not agendas.is_typed
            then 'The question is unknown for over 5% of the contested roll calls, so nominations cannot be told apart.'
        when fits.max_modularity is null then 'The contested roll calls on legislation give no network.'
        when fits.modularity_low is null then 'Too few contested roll calls on legislation for an interval.'
    end as skip_reason
from agendas
left join fits using (congress, chamber)
order by agendas.congress, agendas.chamber
