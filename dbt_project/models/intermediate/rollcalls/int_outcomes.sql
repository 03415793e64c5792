with counted as (
    select
        *,
        outcome_source as told_by,
        recorded_yeas + (tie_break is not distinct from 'yea')::integer as all_yeas,
        coalesce((all_yeas >= needed) <> is_reported_passed, false) as is_contradicted
    from {{ ref('stg_questions') }}
    where likely_vote_type is distinct from 'speaker_election'
)

select
    congress,
    chamber,
    rollnumber,
    case
        when is_reported_passed is not null then is_reported_passed
        when recorded_yeas = recorded_nays then case when is_tie_lost then false end
        when needed is not null then all_yeas >= needed
        when recorded_yeas >= sure_yeas then true
    end as is_passed,
    case when is_passed is not null then told_by end as outcome_source,
    case when stated_majority is not null or not is_contradicted then majority end as majority_required,
    case when not is_contradicted then needed end as yeas_needed,
    all_yeas - yeas_needed as margin,
    tie_break
from counted
order by congress, chamber, rollnumber
