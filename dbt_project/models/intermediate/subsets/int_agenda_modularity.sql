with networks as (
    select * from {{ ref('int_polarization') }}
),

intervals as (
    select * from {{ ref('int_resamples') }}
),

fits as (
    select * from {{ ref('int_subset_fits') }}
),

agendas as (
    select
        congress,
        chamber,
        (count(*) filter (where is_legislation))::integer as legislation_rollcalls,
        1 - legislation_rollcalls / count(*) as nomination_share,
        count(*) filter (where kind = 'suspension') / count(*) as suspension_share
    from {{ ref('int_agendas') }}
    group by all
),

legislation as (
    select * from fits
    where subset = 'legislation'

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
    where agendas.legislation_rollcalls = networks.contested_rollcalls
),

standardized as (
    select * from fits
    where subset = 'standardized'
)

select
    networks.congress,
    networks.chamber,
    agendas.legislation_rollcalls,
    agendas.nomination_share,
    agendas.suspension_share,
    legislation.max_modularity as legislation_modularity,
    legislation.modularity_low as legislation_modularity_low,
    legislation.modularity_high as legislation_modularity_high,
    standardized.max_modularity as standardized_modularity,
    standardized.modularity_low as standardized_modularity_low,
    standardized.modularity_high as standardized_modularity_high
from networks
left join agendas using (congress, chamber)
left join legislation using (congress, chamber)
left join standardized using (congress, chamber)
where networks.max_modularity is not null
order by networks.congress, networks.chamber
