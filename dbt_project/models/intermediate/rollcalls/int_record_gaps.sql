with history as (
    select distinct congress from {{ ref('stg_bill_history') }}
)

select
    congress,
    chamber,
    {{ is_state() }} as is_state,
    history.congress is not null as has_history,
    count(*) as rollcalls,
    count(*) - count(outcomes.is_passed) as unknown_outcomes,
    count(*) filter (
        where outcomes.margin is null and questions.vote_type = 'passage'
        and questions.recorded_yeas between questions.recorded_nays and 3 * questions.recorded_nays
    ) as unknown_margins,
    count(*) - count(questions.vote_type) as unworded,
    count(*) filter (where questions.vote_type = 'other') as untyped
from {{ ref('stg_questions') }} as questions
left join {{ ref('int_outcomes') }} as outcomes using (congress, chamber, rollnumber)
left join history using (congress)
where not {{ is_congress() }}
group by all
order by congress, chamber
