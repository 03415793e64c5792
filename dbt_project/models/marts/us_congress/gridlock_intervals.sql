with rules as (
    select * from {{ ref('int_pivot_rules') }}
    where president_side is not null
),

seats as (
    select * from {{ ref('int_scaling_seats') }}
    where not is_delegate
),

members as (
    select * from {{ ref('int_members') }}
),

vintages as (
    select * from {{ ref('int_score_vintages') }}
),

changes as (
    select distinct
        congress,
        chamber,
        unnest([first_rollnumber, last_rollnumber + 1]) as rollnumber
    from seats
),

-- Within a spell, nobody arrives or leaves.
spells as (
    select
        *,
        lead(rollnumber) over (partition by congress, chamber order by rollnumber) - rollnumber as rollcalls
    from changes
),

lineups as (
    select
        congress,
        chamber,
        spells.rollnumber,
        spells.rollcalls,
        rules.cloture_share,
        list(members.nominate_dim1 order by if(rules.president_side = 'left', 1, -1) * members.nominate_dim1) as scores
    from seats
    inner join members using (congress, chamber, icpsr)
    inner join rules using (congress, chamber)
    inner join spells using (congress, chamber)
    where spells.rollnumber between seats.first_rollnumber and seats.last_rollnumber
    group by congress, chamber, spells.rollnumber, spells.rollcalls, rules.cloture_share, rules.president_side
    having count(members.nominate_dim1) >= 0.9 * count(*)
),

-- The line starts on the president's side. Members without a score come last, and are not counted.
placed as (
    select
        *,
        list_count(scores) as seated,
        (scores[(seated + 1) // 2] + scores[seated // 2 + 1]) / 2 as median,
        scores[seated + 1 - (2 * seated + 2) // 3] as veto_pivot,
        scores[
            case cloture_share when '3/5' then (3 * seated + 4) // 5 when '2/3' then (2 * seated + 2) // 3 end
        ] as filibuster_pivot
    from lineups
),

averaged as (
    select
        congress,
        chamber,
        {% for place in ['median', 'veto_pivot', 'filibuster_pivot'] %}
            sum(rollcalls * {{ place }}::decimal(18, 15)) / sum(rollcalls) as {{ place }},
        {% endfor %}
        sum(rollcalls) as rollcalls
    from placed
    group by congress, chamber
),

intervals as (
    select
        congress,
        chamber,
        rules.president_side,
        rules.cloture_share,
        rules.cloture_base,
        averaged.median,
        averaged.veto_pivot,
        averaged.filibuster_pivot,
        least(averaged.veto_pivot, coalesce(averaged.filibuster_pivot, averaged.median)) as left_end,
        greatest(averaged.veto_pivot, coalesce(averaged.filibuster_pivot, averaged.median)) as right_end,
        vintages.score_vintage
    from rules
    left join vintages using (congress, chamber)
    left join averaged using (congress, chamber)
),

-- A bill must get past the pivots of both chambers, so at each end the further one decides.
bicameral as (
    select
        congress,
        min(left_end) as left_end,
        max(right_end) as right_end
    from intervals
    group by congress
    having count(left_end) = 2
)

select
    congress,
    intervals.chamber,
    intervals.president_side,
    intervals.cloture_share,
    intervals.median,
    intervals.veto_pivot,
    intervals.filibuster_pivot,
    intervals.left_end,
    intervals.right_end,
    intervals.right_end - intervals.left_end as width,
    width - first_value(width) over (
        partition by intervals.chamber, intervals.score_vintage, intervals.cloture_share is null order by congress
        range between 1 preceding and 1 preceding
    ) as width_change,
    intervals.score_vintage,
    intervals.cloture_base,
    'DW-NOMINATE' as scale,
    bicameral.left_end as bicameral_left_end,
    bicameral.right_end as bicameral_right_end,
    bicameral.right_end - bicameral.left_end as bicameral_width
from intervals
left join bicameral using (congress)
order by congress, intervals.chamber
