with congresses as (
    select * from {{ ref('int_claim_congresses') }}
),

houses as (
    {{ scoped(ref('int_congress_series'), 110) }}
),

curves as (
    select * from {{ ref('int_switch_curves') }}
),

vintages as (
    select * from {{ ref('int_score_vintages') }}
),

rescaled as (
    select
        *,
        {{ rescaled('max_modularity', '(partition by scope, chamber)') }} as modularity_level,
        -- The paper's DW-NOMINATE begins with the 46th Congress.
        {{ rescaled('if(congress >= 46, dw_nominate_distance, null)', '(partition by scope, chamber)') }} as dw_level
    from congresses
),

steps as (
    select
        *,
        max_modularity - lag(max_modularity) over history as change,
        case
            when vintages.score_vintage = lag(vintages.score_vintage) over history
                then
                    abs(dw_level - lag(dw_level) over history)
                    - abs(modularity_level - lag(modularity_level) over history)
        end as dw_extra_change,
        ntile(3) over (partition by scope, chamber order by max_modularity, congress) as third
    from rescaled
    left join vintages using (congress, chamber)
    window history as (partition by scope, chamber order by congress)
),

waugh as (
    select
        scope,
        chamber,
        min(max_modularity) as lowest_modularity,
        max(max_modularity) as highest_modularity,
        count_if(has_three_communities) as three_communities,
        count_if(has_swing_community) as swing_communities,
        {{ mean_difference('max_modularity', 'congress between 75 and 95') }} as lull,
        max(max_modularity) filter (where congress > 95)
        - max(max_modularity) filter (where congress <= 95) as modern_peak,
        {{ mean_difference('if(congress between 75 and 95, party_share, null)', 'congress >= 85') }} as party_share_dip,
        {{ exact_avg('dw_level - modularity_level') }} filter (where congress between 75 and 95) as dw_nominate_lull,
        {{ exact_avg('dw_extra_change') }} as dw_nominate_smoothness,
        {{ exact_avg('party_share') }} filter (where congress between 75 and 84) as party_share_75_84,
        min(party_share) filter (where congress > 95) as modern_party_share,
        {{ mean_difference('is_next_switch::integer', 'third = 2') }} as middle_switch_rate,
        ceil(max(lopsided_cutoff) * if(chamber = 'House', 435, 100) - 1e-9) as smallest_minority,
        {% for congress in [14, 18] %}
            max(change) filter (where congress = {{ congress }}) as change_at_{{ congress }},
        {% endfor %}
        list_position(list(congress order by change, congress), 14) as change_at_14_rank,
        {% for congress in [13, 18, 19] %}
            max(community_count) filter (where congress = {{ congress }}) as communities_at_{{ congress }},
        {% endfor %}
        count_if(congress between 19 and 31 and third_community_share >= 0.1) as third_communities_19_31
    from steps
    group by scope, chamber
),

sinclair as (
    select
        scope,
        chamber,
        max(seat_advantage) as highest_seat_advantage,
        min(same_party - cross_party) as lowest_party_gap,
        max(same_party) filter (where congress = 110)
        - max(same_party) filter (where congress < 110 and not is_republican_majority) as exception_at_110,
        {{ mean_difference('seat_advantage', 'is_republican_majority') }} as republican_seat_advantage
    from houses
    where congress >= 90
    group by all
),

peaks as (
    select
        if(method = 'replication', 'reproduced', 'to_date') as scope,
        chamber,
        max(smooth) - greatest(arg_min(smooth, max_modularity), arg_max(smooth, max_modularity)) as switch_curve_peak
    from curves
    group by all
)

{% for summary in ['waugh', 'sinclair', 'peaks'] %}
    {{ figures(summary) }}
    {{ 'union all' if not loop.last }}
{% endfor %}
