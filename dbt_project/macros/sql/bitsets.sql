{# bitstring_agg needs a constant width: the highest roll number loaded, in whole bytes. #}
{% macro bitset_width() -%}
    {%- set query = 'select (coalesce(max(rollnumber), 1) + 7) // 8 * 8 from raw.votes' -%}
    {{- run_query(query)[0][0] if execute else 8 -}}
{%- endmacro %}


{# Aggregate roll numbers into a blob whose k-th bit stands for roll call k. #}
{% macro rollcall_bitset(condition='true') -%}
    coalesce(
        bitstring_agg(rollnumber, 1, {{ bitset_width() }}) filter (where {{ condition }}),
        bitstring('0', {{ bitset_width() }})
    )::blob
{%- endmacro %}
