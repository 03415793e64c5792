with members as (
    select * from {{ ref('int_claim_members') }}
),

scores as (
    {{ scoped(ref('int_study_scores'), 103) }}
),

printed_examples as (
    select * from {{ ref('printed_examples') }}
),

ranked as (
    select
        *,
        ntile(10) over (partition by scope order by divisiveness, congress, person_id) as tenth,
        ntile(3) over (partition by scope order by max_modularity, congress, person_id) as third
    from members
),

overall as (
    select
        scope,
        'House' as chamber,
        {{ correlation('divisiveness', 'solidarity') }} as divisiveness_solidarity,
        {% for score in ['divisiveness', 'solidarity'] %}
            {{ correlation(score, 'interaction') }} as {{ score }}_interaction,
            {{ correlation(score, 'max_modularity') }} as modularity_{{ score }},
        {% endfor %}
        {{ mean_difference('if(tenth = 10, is_success::integer, null)', 'third = 2') }} as divisive_middle_penalty,
        min(solidarity) as lowest_solidarity,
        min(raw_divisiveness) as least_divisiveness,
        max(raw_divisiveness) as most_divisiveness
    from ranked
    group by scope
),

table_8 as (
    select
        scope,
        'House' as chamber,
        if(grouping(member_type) = 1, 'all', member_type) as subject,
        {{ member_type_summary() }}
    from members
    group by scope, rollup (member_type)
    having subject is not null
),

-- Table 9 is read from the scores and not from the re-election sample, since the paper lists some members who did not
-- run.
table_9 as (
    select
        scope,
        scores.chamber,
        congress || '.' || icpsr as subject,
        (scores.divisiveness - overall.least_divisiveness)
        / (overall.most_divisiveness - overall.least_divisiveness) as rescaled_divisiveness,
        scores.solidarity,
        rescaled_divisiveness * scores.solidarity as interaction,
        coalesce(members.member_type = printed_examples.member_type, false) as is_of_type
    from printed_examples
    inner join scores using (congress, icpsr)
    left join overall using (scope)
    left join members using (scope, congress, icpsr)
    where scores.chamber = 'House'
)

{{ figures('overall') }}
union all
{{ figures('table_8', has_subject=true) }}
union all
{{ figures('table_9', has_subject=true) }}
