{# Lets a per_chamber model of yours say pending(ref(...)), as ours do. #}
{% macro pending(relation, keys=none) %}{{ rollcall.pending(relation, keys) }}{% endmacro %}
