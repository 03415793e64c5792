{# The rows computed under Waugh et al.'s conventions, for the Congresses that they studied. #}
{% macro in_waugh_sample() -%}
    method = 'replication' and congress <= 109
{%- endmacro %}


{# A query for the rows of two like relations, each under the name of the method that gave it. #}
{% macro by_method(stated, replicated) -%}
    select
        'default' as method,
        *
    from {{ stated }}
    union all
    select
        'replication' as method,
        *
    from {{ replicated }}
{%- endmacro %}
