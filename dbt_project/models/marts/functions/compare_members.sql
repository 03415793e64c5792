with {{ two_ballots() }},

_pairs as (
    select
        one.congress,
        one.chamber,
        one.name as name_a,
        other.name as name_b,
        one.unloaded_rollcalls,
        {{ pair_counts() }}
    from {{ paired_ballots() }}
),

_summed as (
    select
        name_a,
        name_b,
        unloaded_rollcalls,
        case when by_congress then _pairs.congress end as period,
        min(_pairs.congress) as first_congress,
        max(_pairs.congress) as last_congress,
        {{ summed_pair_counts() }}
    from _pairs
    where _pairs.shared_votes > 0
    group by all
)

{{ refuse(needs_two_colleagues(), after=['_ballots'], first_column='name_a') }}

(
    select
        * exclude (period, unloaded_rollcalls),
        {{ agreement_rates() }},
        unloaded_rollcalls
    from _summed
    order by first_congress
)
