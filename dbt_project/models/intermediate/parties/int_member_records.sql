with caucuses as (
    select * from {{ ref('int_caucuses') }}
),

seats as (
    select * from {{ ref('int_seats') }}
),

party_support as (
    select * from {{ ref('int_party_support') }}
)

select
    caucuses.congress,
    caucuses.chamber,
    caucuses.icpsr,
    seats.is_speaker,
    seats.is_speaker_inferred,
    seats.first_rollnumber,
    seats.first_day,
    seats.last_day,
    seats.seat_share,
    seats.eligible_votes,
    seats.missed_votes,
    seats.attendance,
    party_support.unity_votes,
    party_support.votes_with_party,
    party_support.votes_with_party / nullif(party_support.unity_votes, 0) as party_unity
from caucuses
left join seats using (congress, chamber, icpsr)
left join party_support
    on
        caucuses.congress = party_support.congress
        and caucuses.chamber = party_support.chamber
        and caucuses.icpsr = party_support.icpsr
        and caucuses.caucus_party_code = party_support.party_code
order by caucuses.congress, caucuses.chamber, caucuses.icpsr
