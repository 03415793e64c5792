with networks as (
    select * from {{ ref('int_polarization') }}
),

coverage as (
    select * from {{ ref('int_vote_coverage') }}
),

intervals as (
    select * from {{ ref('int_resamples') }}
),

bounds as (
    select * from {{ ref('int_modularity_bounds') }}
),

distances as (
    select * from {{ ref('int_party_distances') }}
),

caucuses as (
    select * from {{ ref('int_caucus_modularity') }}
),

agendas as (
    select * from {{ ref('int_agenda_modularity') }}
)

select
    networks.congress,
    networks.chamber,
    networks.network_size,
    networks.contested_rollcalls,
    networks.max_modularity,
    networks.party_modularity,
    networks.party_share,
    networks.community_count,
    coverage.votes_through,
    coverage.is_in_session,
    coverage.is_incomplete,
    coverage.is_partial,
    coverage.is_comparable,
    intervals.modularity_low,
    intervals.modularity_high,
    intervals.modularity_std_error,
    bounds.modularity_upper_bound,
    bounds.is_proven_optimal,
    distances.party_mean_gap,
    distances.dw_nominate_distance,
    distances.nokken_poole_distance,
    distances.wnominate_distance,
    caucuses.caucus_modularity,
    agendas.legislation_rollcalls,
    agendas.nomination_share,
    agendas.legislation_modularity,
    agendas.legislation_modularity_low,
    agendas.legislation_modularity_high,
    agendas.suspension_share,
    agendas.standardized_modularity,
    agendas.standardized_modularity_low,
    agendas.standardized_modularity_high
from networks
left join coverage using (congress, chamber)
left join intervals using (congress, chamber)
left join bounds using (congress, chamber)
left join distances using (congress, chamber)
left join caucuses using (congress, chamber)
left join agendas using (congress, chamber)
order by networks.congress, networks.chamber
