with members as (
    select * from {{ ref('int_members') }}
),

caucuses as (
    select * from {{ ref('int_caucuses') }}
),

records as (
    select * from {{ ref('int_member_records') }}
),

seniority as (
    select * from {{ ref('int_seniority') }}
),

support as (
    {{ support_for_presidents() }}
),

vintages as (
    select * from {{ ref('int_score_vintages') }}
)

select
    members.congress,
    members.chamber,
    members.icpsr,
    members.person_id,
    members.name,
    members.voteview_name,
    members.state,
    members.printed_district as district,
    members.party_code,
    members.party_name,
    members.is_delegate,
    members.nominate_dim1,
    members.nominate_dim2,
    members.nokken_poole_dim1,
    members.nokken_poole_dim2,
    caucuses.caucus_party_code,
    caucuses.caucus_party,
    caucuses.is_caucus_inferred,
    seniority.seniority,
    seniority.is_seniority_exact,
    records.seat_share,
    records.attendance,
    records.party_unity,
    support.presidential_support,
    records.is_speaker,
    records.first_day,
    records.last_day,
    records.eligible_votes,
    records.missed_votes,
    vintages.score_vintage,
    members.is_at_large,
    support.is_support_incomplete,
    records.is_speaker_inferred
from members
left join caucuses using (congress, chamber, icpsr)
left join records using (congress, chamber, icpsr)
left join seniority using (congress, chamber, icpsr)
left join support using (congress, chamber, icpsr)
left join vintages using (congress, chamber)
order by members.congress, members.chamber, members.icpsr
