with scores as (
    select * from {{ ref('int_study_scores') }}
    where {{ in_waugh_sample() }}
),

members as (
    select * from {{ ref('int_members') }}
)

select
    scores.* exclude (method),
    members.person_id,
    members.name,
    members.party_name,
    members.state
from scores
inner join members using (congress, chamber, icpsr)
order by scores.congress, scores.chamber, scores.icpsr
