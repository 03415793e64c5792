with returns as (
    select * from {{ source('raw', 'king_returns') }}
),

exceptions as (
    select * from {{ source('raw', 'king_exceptions') }}
),

states as (
    select * from {{ ref('states') }}
),

races as (
    select
        year,
        state_icpsr,
        district,
        nullif(returns.incumbent, -9) as incumbent,
        returns.democratic_votes,
        returns.republican_votes,
        -- Votes of -9 are unrecorded. Against 0 they mark an unopposed winner.
        case
            when exceptions.is_democrat then 'Democrat'
            when exceptions.is_republican then 'Republican'
            when exceptions.is_minor_party then 'Other'
            when returns.democratic_votes = -9 and returns.republican_votes = 0 then 'Democrat'
            when returns.democratic_votes = 0 and returns.republican_votes = -9 then 'Republican'
            when returns.democratic_votes > returns.republican_votes then 'Democrat'
            when returns.democratic_votes < returns.republican_votes then 'Republican'
        end as winning_party,
        case when winning_party = 'Democrat' then democratic_votes else republican_votes end as winning_votes,
        case when winning_party = 'Democrat' then republican_votes else democratic_votes end as losing_votes
    from returns
    left join exceptions using (year, state_icpsr, district)
)

select
    races.year,
    states.state,
    races.district,
    races.winning_party,
    -- The undocumented 3 marks two incumbents who met after redistricting.
    races.incumbent in (1, 3) as has_democratic_incumbent,
    races.incumbent in (-1, 3) as has_republican_incumbent,
    case
        when races.winning_party = 'Other' then null
        when races.losing_votes = 0 and races.winning_votes <> 0 then 100
        when races.losing_votes between 1 and races.winning_votes
            then {{ lead_in_points('races.winning_votes', 'races.losing_votes') }}
    end as margin
from races
left join states using (state_icpsr)
-- The files pad each decade with rows for seats that did not exist that year.
where races.winning_party is not null or races.incumbent is not null
