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
        count(*)::integer as members,
        sum(seats.seat_share::decimal(18, 15))::double as seats
    from members
    left join seats using (congress, chamber, icpsr)
    group by all
),

-- Two factions of one party are not two.
contenders as (
    select parties.*
    from parties
    inner join labels using (party_code)
    where labels.is_party
    qualify row_number() over (
        partition by congress, chamber, labels.lineage order by seats desc, members desc, party_code asc
    ) = 1
),

main_parties as (
    select
        congress,
        chamber,
        party_code
    from contenders
    qualify row_number() over (
        partition by congress, chamber order by seats desc, members desc, party_code asc
    ) <= 2
)

select
    parties.*,
    main_parties.party_code is not null as is_main_party
from parties
left join main_parties using (congress, chamber, party_code)
order by parties.congress, parties.chamber, parties.party_code
