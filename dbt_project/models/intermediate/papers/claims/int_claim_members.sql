with sample as (
    {{ scoped(ref('int_reelection_sample'), 103) }}
),

scores as (
    select * from {{ ref('int_study_scores') }}
    where chamber = 'House'
),

candidates as (
    select
        sample.* exclude (divisiveness, interaction) replace (sample.scope as method),
        scores.divisiveness as raw_divisiveness,
        {{ rescaled('scores.divisiveness', '(partition by sample.scope)') }} as divisiveness
    from sample
    inner join scores using (method, congress, icpsr)
    -- The paper leaves out those who did not run.
    where sample.outcome = 'won'
)

select
    *,
    divisiveness * solidarity as interaction,
    {{ member_type('(partition by scope)') }} as member_type
from candidates
order by scope, congress, person_id
