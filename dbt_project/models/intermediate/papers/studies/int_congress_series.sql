with networks as (
    select * from {{ ref('int_study_networks') }}
    where is_comparable
),

governments as (
    select * from {{ ref('int_governments') }}
),

terms as (
    select * from {{ ref('stg_terms') }}
),

parties as (
    select
        *,
        party_code as majority_party_code
    from {{ ref('int_parties') }}
),

majorities as (
    select * from {{ ref('int_majorities') }}
),

printed_switches as (
    select * from {{ ref('printed_switches') }}
),

stated_agreement as (
    {{ mean_party_agreement(ref('int_agreement_bins')) }}
),

replicated_agreement as (
    {{ mean_party_agreement(ref('int_replication_bins')) }}
),

party_agreement as (
    {{ by_method('stated_agreement', 'replicated_agreement') }}
),

distances as (
    select * from {{ ref('int_party_distances') }}
),

economy as (
    select * from {{ source('raw', 'economy') }}
),

settings as (
    select * from {{ ref('stg_settings') }}
),

switches as (
    select
        networks.*,
        majorities.majority_party_code,
        networks.method = 'replication' and not settings.is_simulated as is_as_printed,
        case
            when is_as_printed then printed_now.congress is not null
            else majorities.is_majority_switch
        end as is_majority_switch,
        case
            -- The paper's data end at the 109th Congress, so it has no outcome.
            when networks.method = 'replication' and networks.congress >= 109 then null
            when is_as_printed then printed_next.congress is not null
            else next_majority.is_majority_switch
        end as is_next_switch
    from networks
    cross join settings
    left join majorities using (congress, chamber)
    left join majorities as next_majority
        on networks.chamber = next_majority.chamber and networks.congress + 1 = next_majority.congress
    left join printed_switches as printed_now
        on networks.chamber = printed_now.chamber and networks.congress = printed_now.congress
    left join printed_switches as printed_next
        on networks.chamber = printed_next.chamber and networks.congress + 1 = printed_next.congress
)

select
    method,
    congress,
    chamber,
    switches.is_majority_switch,
    switches.is_next_switch,
    switches.max_modularity,
    switches.max_modularity ** 2 as max_modularity_squared,
    case when method = 'default' or {{ in_waugh_sample() }} then switches.community_count end as community_count,
    switches.community_count > 2 as has_three_communities,
    distances.wnominate_distance,
    distances.wnominate_distance ** 2 as wnominate_distance_squared,
    distances.dw_nominate_distance,
    distances.dw_nominate_distance ** 2 as dw_nominate_distance_squared,
    governments.is_divided_government,
    governments.is_midterm,
    closing.gdp_billions - opening.gdp_billions as gdp_change,
    closing.cpi - opening.cpi as cpi_change,
    closing.debt_pct_gdp - opening.debt_pct_gdp as debt_change,
    case method when 'default' then parties.caucus_seat_share else parties.seat_share end - 0.5 as seat_advantage,
    switches.majority_party_code = 200 as is_republican_majority,
    party_agreement.same_party,
    party_agreement.cross_party,
    party_agreement.majority_pairs,
    party_agreement.minority_pairs
from switches
left join party_agreement using (method, congress, chamber)
left join distances using (congress, chamber)
left join governments using (congress, chamber)
inner join terms using (congress)
left join parties using (congress, chamber, majority_party_code)
-- From the election that chose the Congress to the one that replaces it.
left join economy as opening on terms.start_year - 1 = opening.year
left join economy as closing on terms.start_year + 1 = closing.year
order by method, chamber, congress
