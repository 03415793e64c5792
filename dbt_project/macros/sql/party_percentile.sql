{# A score's percentile among its peers. Rounding lets people with one record share their middle rank. #}
{% macro middle_percentile(score, peers) -%}
    50 * (
        1 + percent_rank() over ({{ peers }} order by round({{ score }}, 10) asc)
        - percent_rank() over ({{ peers }} order by round({{ score }}, 10) desc)
    )
{%- endmacro %}


{% macro party_percentile(score) -%}
    {%- set peers = 'partition by congress, chamber, caucus_party_code, ' ~ score ~ ' is null' -%}
    case
        when {{ score }} is not null and caucus_party_code is not null and count(*) over ({{ peers }}) >= 5
            then {{ middle_percentile(score, peers) }}
    end
{%- endmacro %}
