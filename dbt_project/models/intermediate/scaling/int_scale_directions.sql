with estimates as (
    {{ member_rows(ref('int_ideology_fits')) }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

scores as (
    select
        congress,
        chamber,
        members.person_id,
        bool_or(members.is_anchor) as is_anchor,
        {{ exact_avg('estimates.score') }} as score,
        dense_rank() over (partition by chamber order by congress) as term
    from estimates
    inner join {{ ref('int_members') }} as members using (congress, chamber, icpsr)
    where estimates.score is not null and (select not bool_or(labels.is_left) from labels) is not false
    group by congress, chamber, members.person_id
),

turns as (
    select
        scores.congress,
        scores.chamber,
        round(covar_pop(scores.score, previous.score), 9) < 0 as is_turned,
        max(scores.score) filter (where scores.is_anchor) < 0 as is_anchor_negative
    from scores
    left join scores as previous
        on
            scores.chamber = previous.chamber and scores.person_id = previous.person_id
            and scores.term = previous.term + 1
    group by all
)

select
    congress,
    chamber,
    coalesce(
        is_anchor_negative, count(*) filter (where is_turned) over (partition by chamber order by congress) % 2 = 1
    ) as is_mirrored
from turns
order by congress, chamber
