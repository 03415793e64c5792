{# The year in which a Congress began, which is the year after its election. #}
{% macro first_year(congress) -%}
    (1787 + 2 * ({{ congress }}))
{%- endmacro %}


{# The day on which a Congress began. The Twentieth Amendment moved it from March to January. #}
{% macro first_day(congress) -%}
    case
        when {{ congress }} <= 73 then make_date({{ first_year(congress) }}, 3, 4)
        else make_date({{ first_year(congress) }}, 1, 3)
    end
{%- endmacro %}


{# A seed of history, which has no rows for a simulated legislature or for another one. #}
{% macro history(seed) -%}
    (select * from {{ seed }} where {{ is_congress() }} and not (select is_simulated from {{ ref('stg_settings') }}))
{%- endmacro %}


{# A seed of Voteview's codes, which a simulation uses too and another legislature does not. #}
{% macro voteview_codes(seed) -%}
    (select * from {{ seed }} where {{ is_congress() }})
{%- endmacro %}


{#
    A query for each member's support over a Congress, for the presidents of the main president's party.
    A Congress opens 17 days before an inauguration, and support for opposed presidents does not add up.
#}
{% macro support_for_presidents() -%}
    select
        congress,
        chamber,
        icpsr,
        sum(presidential_votes)::integer as presidential_votes,
        sum(votes_with_president) / sum(presidential_votes) as presidential_support,
        is_support_incomplete
    from {{ ref('presidential_support') }}
    inner join {{ ref('int_position_coverage') }} using (congress, chamber)
    semi join (
        select
            congress,
            icpsr as president_icpsr
        from {{ ref('stg_presidents') }}
        qualify party_code = max(party_code) filter (where is_main_president) over (partition by congress)
    ) as like_minded using (congress, president_icpsr)
    group by all
{%- endmacro %}
