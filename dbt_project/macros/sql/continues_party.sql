{# Whether one row of stg_party_labels carries on another's party: a new label is not a switch. #}
{% macro continues_party(later, earlier) -%}
    {{ earlier }}.lineage in ({{ later }}.lineage, {{ later }}.parent_lineage)
{%- endmacro %}
