with returns as (
    select * from {{ source('raw', 'jacobson_returns') }}
),

states as (
    select * from {{ ref('states') }}
)

select
    returns.year,
    states.state,
    returns.stcd % 100 as district,
    case returns.pwin when 1 then 'Democrat' when 0 then 'Republican' when 9 then 'Other' end
        as winning_party,
    -- Codes 6 to 9 set a party against itself or an independent, so its win says nothing of who won.
    case when returns.inc not between 6 and 9 then returns.inc in (1, 5) end
        as has_democratic_incumbent,
    case when returns.inc not between 6 and 9 then returns.inc in (0, 5) end
        as has_republican_incumbent,
    case
        when returns.pwin not in (0, 1) then null
        when returns.dv is not null then abs(2 * returns.dv - 100)
        when returns.inc <= 5 then 100
    end as margin,
    returns.dpres as democratic_presidential_vote
from returns
left join states on returns.stcd // 100 = states.alphabetical_rank
