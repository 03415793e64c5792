with ballots as (
    select * from {{ pending(ref('int_replication_ballots')) }}
    -- Sinclair et al. studied only these Houses.
    where chamber = 'House' and congress >= 90
),

agreement as (
    {{ member_pair_counts('ballots') }}
),

sides as (
    {{ party_sides('ballots') }}
),

bins as (
    {{ agreement_bins('agreement', 'sides') }}
)

select * from bins
