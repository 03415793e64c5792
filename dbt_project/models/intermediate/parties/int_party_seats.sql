with members as (
    select * from {{ ref('int_members') }}
    where not is_delegate and party_code is not null
),

seats as (
    select * from {{ ref('int_seats') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

parties as (
    select
        members.congress,
        members.chamber,
        members.party_code,
        members.party_name,
        members.is_governing,
        count(*)::integer as members,
        sum(seats.seat_share::decimal(18, 15))::double as seats
    from members
    left join seats using (congress, chamber, icpsr)
    group by all
),

-- Two labels of one lineage cannot both be main parties, so keep only the larger.
contenders as (
    select parties.*
    from parties
    inner join labels using (party_code)
    where labels.is_party
    qualify row_number() over (
        partition by congress, chamber, labels.lineage order by seats desc, members desc, party_code asc
    ) = 1
),

ranked as (
    select
        *,
        row_number() over (
            partition by congress, chamber, is_governing order by seats desc, members desc, party_code asc
        ) as place
    from contenders
),

sizes as (
    select
        congress,
        chamber,
        sum(seat_share::decimal(18, 15))::double as total
    from seats
    group by all
),

-- The largest party in government and the largest outside it, or else the two largest.
main_parties as (
    select
        congress,
        chamber,
        party_code
    from ranked
    left join sizes using (congress, chamber)
    where place <= if(is_governing is null, 2, 1)
    window pair as (partition by congress, chamber)
    -- Where many parties share a chamber, no two of them are its sides.
    qualify
        {{ is_congress() }} or is_governing is not null
        or max(seats) over pair > total / 2 or sum(seats) over pair >= 0.9 * total
)

select
    parties.*,
    labels.is_party,
    main_parties.party_code is not null as is_main_party
from parties
left join main_parties using (congress, chamber, party_code)
left join labels using (party_code)
order by parties.congress, parties.chamber, parties.party_code
