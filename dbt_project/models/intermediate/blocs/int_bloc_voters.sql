with scores as (
    select * from {{ ref('int_member_scores') }}
),

members as (
    select * from {{ ref('int_members') }}
),

caucuses as (
    select * from {{ ref('int_caucuses') }}
),

main_parties as (
    select * from {{ ref('int_party_seats') }}
    -- These parties are searched for factions. Outside Congress that is all of them, since a third party can be large.
    where is_main_party or (is_party and not {{ is_congress() }})
),

settings as (
    select * from {{ ref('stg_settings') }}
)

select
    scores.congress,
    scores.chamber,
    scores.icpsr,
    members.person_id,
    scores.community,
    caucuses.caucus_party_code as party_code,
    main_parties.party_code is not null as is_main_party
from scores
inner join members using (congress, chamber, icpsr)
inner join caucuses using (congress, chamber, icpsr)
left join main_parties
    on
        scores.congress = main_parties.congress
        and scores.chamber = main_parties.chamber
        and caucuses.caucus_party_code = main_parties.party_code
cross join settings
-- Absentees agree with everyone or no one, and would form the leading axis on their own.
where scores.participation >= settings.min_participation
qualify
    row_number() over (
        partition by scores.congress, scores.chamber, members.person_id
        order by scores.participation desc, scores.icpsr asc
    ) = 1
order by scores.congress, scores.chamber, scores.icpsr
