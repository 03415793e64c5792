{# Near-unanimous roll calls make every pair look alike. #}
{% macro is_contested(yeas, nays, votes, cutoff) -%}
    {#- `votes` includes the abstentions that count midway, which are a third position. -#}
    {%- set minority = '(%s - greatest(%s, %s, %s - %s - %s))' % (votes, yeas, nays, votes, yeas, nays) -%}
    ({{ minority }} > 0 and {{ minority }} / {{ votes }} >= {{ cutoff }})
{%- endmacro %}
