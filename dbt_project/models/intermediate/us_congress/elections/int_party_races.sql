with returns as (
    select
        'king' as source,
        *
    from {{ ref('stg_king_returns') }}
    union all by name
    select
        'jacobson' as source,
        *
    from {{ ref('stg_jacobson_returns') }}
),

terms as (
    select * from {{ ref('int_house_terms') }}
),

delegations as (
    select
        congress,
        state,
        list(distinct district) as districts
    from terms
    group by all
),

-- Each source numbers at-large seats its own way; Voteview's numbers replace them.
races as (
    select
        returns.* exclude (district),
        delegations.congress,
        case
            when list_contains(delegations.districts, returns.district) then returns.district
            when list_contains(delegations.districts, 98) then 98
            when delegations.districts = [1] then 1
            else returns.district
        end as district
    from returns
    inner join delegations
        on
            {{ congress_elected_in('returns.year') }} = delegations.congress
            and returns.state = delegations.state
),

winners as (
    select
        congress,
        state,
        district,
        first_party as winning_party,
        count(*) as seats,
        min(person_id) as person_id
    from terms
    where is_elected
    group by all
)

select
    races.*,
    count(*) over (partition by source, congress, state, races.district, winning_party) as wins,
    coalesce(wins <= winners.seats, false) as is_matched,
    -- Nothing tells apart two at-large winners of one party.
    case when wins = 1 and winners.seats = 1 then winners.person_id end as winner_id
from races
left join winners using (congress, state, district, winning_party)
