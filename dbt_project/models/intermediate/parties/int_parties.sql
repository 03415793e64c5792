with party_seats as (
    select * from {{ ref('int_party_seats') }}
),

caucuses as (
    select * from {{ ref('int_caucuses') }}
),

seats as (
    select * from {{ ref('int_seats') }}
    where not is_delegate
),

caucus_seats as (
    select
        congress,
        chamber,
        caucuses.caucus_party_code as party_code,
        sum(seats.seat_share::decimal(18, 15)) as seats
    from caucuses
    inner join seats using (congress, chamber, icpsr)
    group by all
),

chamber_seats as (
    select
        congress,
        chamber,
        sum(seats) as seats
    from caucus_seats
    group by all
)

select
    party_seats.*,
    party_seats.seats / chamber_seats.seats::double as seat_share,
    case
        when chamber_seats.seats is not null then coalesce(caucus_seats.seats, 0)::double
    end as caucus_seats,
    (coalesce(caucus_seats.seats, 0) / chamber_seats.seats)::double as caucus_seat_share,
    case when party_seats.is_governing then sum(caucus_seats.seats) over allies end::double as government_seats,
    government_seats / chamber_seats.seats::double as government_seat_share
from party_seats
left join chamber_seats using (congress, chamber)
left join caucus_seats using (congress, chamber, party_code)
window allies as (partition by party_seats.congress, party_seats.chamber, party_seats.is_governing)
order by party_seats.congress, party_seats.chamber, party_seats.party_code
