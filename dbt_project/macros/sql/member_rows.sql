{# A query for one row per item of `members`, the list of structs in a Python model's result. #}
{% macro member_rows(fits, keys='congress, chamber') -%}
    select
        {{ keys }},
        unnest(members, recursive := true)
    from {{ fits }}
{%- endmacro %}
