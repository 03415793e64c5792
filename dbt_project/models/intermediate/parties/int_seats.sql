with votes as (
    select * from {{ ref('stg_votes') }}
),

members as (
    select * from {{ ref('int_members') }}
),

tallies as (
    select * from {{ ref('int_tallies') }}
),

-- A member is listed, voting or not, on the roll calls held while they had a seat.
listings as (
    select
        congress,
        chamber,
        icpsr,
        min(rollnumber) as first_listed,
        max(rollnumber) as last_listed,
        min(case when is_yea is not null then rollnumber end) as first_position,
        max(case when is_yea is not null then rollnumber end) as last_position,
        count(*) as listed,
        sum((is_yea is not null and not is_paired)::integer)::integer as attended_rollcalls
    from votes
    group by all
),

agendas as (
    select
        congress,
        chamber,
        count(*) as tallied
    from tallies
    group by all
),

sized as (
    select
        listings.*,
        members.state,
        members.district,
        members.is_delegate,
        members.may_preside,
        members.state_seats,
        greatest(agendas.tallied, max(listings.listed) over whole_chamber) as rollcalls,
        -- Under 1 when only some of a chamber's roll calls are loaded.
        rollcalls / (
            max(listings.last_listed) over whole_chamber - min(listings.first_listed) over whole_chamber + 1
        ) as density
    from listings
    inner join members using (congress, chamber, icpsr)
    left join agendas using (congress, chamber)
    window whole_chamber as (partition by listings.congress, listings.chamber)
),

diagnosed as (
    select
        *,
        round(density * (last_listed - first_listed + 1)) as spanned,
        -- Most presiding officers are listed only when they choose to vote.
        may_preside and listed < spanned / 2 as is_sparse,
        count(*) over constituency = 1 as is_sole_holder,
        round(density * (last_position - first_position + 1)) as voting_span,
        -- Some chambers list a member as absent before they arrived, or after they left.
        case
            when state_seats is not null
                then
                    sum(listed) over (partition by congress, chamber, state) > (state_seats + 0.25) * rollcalls
                    and last_position - first_position < last_listed - first_listed
            -- A district may have several seats, but not when its members voted one after another.
            else
                sum(listed) over constituency > 1.25 * rollcalls
                and sum(voting_span) over constituency <= rollcalls
                and voting_span < 0.75 * listed
        end as is_padded
    from sized
    window constituency as (partition by congress, chamber, state, district)
),

tenures as (
    select
        *,
        case
            when is_sparse and is_sole_holder then spanned
            when is_padded then least(listed, voting_span)
            else listed
        end::integer as seated_rollcalls
    from diagnosed
)

select
    congress,
    chamber,
    icpsr,
    is_delegate,
    case when is_padded then first_position else first_listed end as first_rollnumber,
    case when is_padded then last_position else last_listed end as last_rollnumber,
    seated_rollcalls,
    seated_rollcalls / rollcalls as seat_share,
    attended_rollcalls,
    case
        when not (is_delegate or is_sparse or coalesce(is_padded, false))
            then attended_rollcalls / seated_rollcalls
    end as attendance
from tenures
order by congress, chamber, icpsr
