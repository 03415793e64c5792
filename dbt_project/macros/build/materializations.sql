{#
    Our own models know their depth and report their skips. No client reads the working copy, so each
    is one `create or replace` with its comments, without dbt's swap through backup relations.
#}

{% materialization rollcall_table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set relation, left_out = rollcall.prepare_relation('table'), rollcall.why_left_out() %}
    {% if not left_out and model.language == 'python' %}
        {% call statement('python', language='python', auto_begin=false) %}{{ rollcall.python_job() }}{% endcall %}
    {% endif %}
    {% call statement('main') %}
        create or replace table {{ relation }} as {{ rollcall.no_rows() if left_out else rollcall.model_rows() }};
        {{ rollcall.comments(relation, left_out) }}
        {{ rollcall.record_skips(left_out) }}
    {% endcall %}
    {{ return(rollcall.finish_relation(relation)) }}
{% endmaterialization %}


{% materialization rollcall_view, adapter='duckdb' %}
    {% set relation, left_out = rollcall.prepare_relation('view'), rollcall.why_left_out() %}
    {% call statement('main') %}
        create or replace view {{ relation }} as
        {{ rollcall.without_catalog(rollcall.no_rows() if left_out else compiled_code) }}
        ;
        {{ rollcall.comments(relation, left_out) }}
        {{ rollcall.record_skips(left_out) }}
    {% endcall %}
    {{ return(rollcall.finish_relation(relation)) }}
{% endmaterialization %}


{#
    A table macro stored in the file. The model is its body, and `meta.parameters` its signature.

    The wrapping keeps a caller's WHERE from removing the body's refusal. DuckDB pushes no filter past an
    OFFSET. It also skips a query whose statistics show that no row can pass, and an UNNEST hides those.
#}
{% materialization sql_macro, adapter='duckdb' %}
    {% call statement('main') %}
        create or replace macro {{ this }}({{ model.config.meta.parameters | join(', ') }}) as table
        select unnest([_row], max_depth := 2)
        from (
            from ({{ rollcall.without_catalog(compiled_code) }}
            ) offset 0
        ) as _row;
        comment on macro table {{ this }} is {{ rollcall.quoted_text(model.description | trim) }};
    {% endcall %}
    {% do adapter.commit() %}
    {{ return({'relations': []}) }}
{% endmaterialization %}


{% macro prepare_relation(type) %}
    {% set existing = load_cached_relation(this) %}
    {% if existing and existing.type != type %}
        {% do adapter.drop_relation(existing) %}
    {% endif %}
    {% do run_hooks(pre_hooks) %}
    {{ return(this.incorporate(type=type)) }}
{% endmacro %}


{% macro finish_relation(relation) %}
    {% do run_hooks(post_hooks) %}
    {% do adapter.commit() %}
    {{ return({'relations': [relation]}) }}
{% endmacro %}


{% macro comments(relation, why_left_out) %}
    {% set description = model.description | trim ~ (' It is empty here. ' ~ why_left_out if why_left_out) %}
    comment on {{ relation.type }} {{ relation }} is {{ rollcall.quoted_text(description) }};
    {%- for column in model.columns.values() %}
    comment on column {{ relation }}."{{ column.name }}" is {{ rollcall.quoted_text(column.description | trim) }};
    {%- endfor %}
{% endmacro %}


{# Why the depth or the legislature leaves the current model empty, if it does. See warehouse/build/scope.py. #}
{% macro why_left_out() %}
    {% if model.config.meta.get('depth', 'core') == 'core' and not model.config.meta.get('congress_only') %}
        {{ return(none) }}
    {% endif %}
    {{ return(run_query("select max(reason) from scratch.left_out where id = '" ~ model.unique_id ~ "'")[0][0]) }}
{% endmacro %}
