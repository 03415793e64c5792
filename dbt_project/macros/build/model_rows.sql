{# A query for the current model's rows. A Python model leaves them in `scratch`. #}
{% macro model_rows() %}
    {{ return(compiled_code ~ '\n' if model.language == 'sql' else 'from ' ~ rollcall.scratch_relation('rows')) }}
{% endmacro %}


{# The code that runs a Python model. dbt lets only a materialization submit it. #}
{% macro python_job() -%}
{{ compiled_code }}

def materialize(rows, connection):
    from warehouse.dbt_plugin import store_rows

    store_rows(rows, connection, {{ rollcall.scratch_relation('rows') | tojson }}, {{ rollcall.no_rows() | tojson }})
{%- endmacro %}


{# A query with the current model's columns and no row. Those of a Python model or a mart come from its YAML. #}
{% macro no_rows() %}
    {% if model.language == 'sql' and model.fqn[:2] != ['rollcall', 'marts'] %}
        {{ return('select * from (' ~ compiled_code ~ '\n) where false') }}
    {% endif %}
    {% set columns = [] %}
    {% for column in model.columns.values() if column.data_type %}
        {% do columns.append('null::' ~ column.data_type ~ ' as "' ~ column.name ~ '"') %}
    {% endfor %}
    {% if not columns or columns | length < model.columns | length %}
        {% do exceptions.raise_compiler_error('A Python model, or a mart that can be left out, lists every column in its YAML, with a data_type.') %}
    {% endif %}
    {{ return('select ' ~ columns | join(', ') ~ ' where false') }}
{% endmacro %}


{# `scratch` is an in-memory database that lasts for one dbt run. #}
{% macro scratch_relation(role) %}
    {{ return('scratch.main."' ~ model.name ~ '_' ~ role ~ '"') }}
{% endmacro %}
