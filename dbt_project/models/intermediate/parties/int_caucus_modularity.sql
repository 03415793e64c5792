with networks as (
    select * from {{ pending(ref('int_polarization')) }}
),

ballots as (
    select * from {{ pending(ref('int_ballots')) }}
    where contested_votes >= (select settings.min_votes from {{ ref('int_fit_settings') }} as settings)
),

voters as (
    select * from {{ ref('int_voters') }}
),

caucuses as (
    select * from {{ ref('int_caucuses') }}
),

-- Only chambers where someone's caucus differs from their label are computed. Elsewhere the result is party_modularity.
regrouped as (
    select
        voters.congress,
        voters.chamber,
        voters.icpsr,
        caucuses.caucus_party_code as label
    from voters
    semi join ballots using (congress, chamber, icpsr)
    inner join caucuses using (congress, chamber, icpsr)
    qualify
        bool_or(caucuses.caucus_party_code <> voters.party_code)
            over (partition by voters.congress, voters.chamber)
),

ties as (
    select
        *,
        contested_agreed_votes / contested_shared_votes as agreement
    from {{ pending(ref('int_agreement')) }}
    where contested_agreed_votes > 0
),

recomputed as (
    {{ grouping_modularity('ties', 'regrouped') }}
)

select
    networks.congress,
    networks.chamber,
    coalesce(recomputed.modularity, networks.party_modularity) as caucus_modularity
from networks
left join recomputed using (congress, chamber)
order by networks.congress, networks.chamber
