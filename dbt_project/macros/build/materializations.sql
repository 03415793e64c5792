{#
    Our own models know their depth and report their skips. No client reads the working copy, so each
    is one `create or replace` with its comments, without dbt's swap through backup relations.
#}

{% materialization rollcall_table, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set relation = prepare_relation('table') %}
    {% set in_depth = is_within_depth() %}
    {% if in_depth and model.language == 'python' %}
        {% call statement('python', language='python', auto_begin=false) %}{{ python_job() }}{% endcall %}
    {% endif %}
    {% call statement('main') %}
        create or replace table {{ relation }} as {{ model_rows() if in_depth else no_rows() }};
        {{ comments(relation, model) }}
        {{ record_skips() }}
    {% endcall %}
    {{ return(finish_relation(relation)) }}
{% endmaterialization %}


{% materialization rollcall_view, adapter='duckdb' %}
    {% set relation = prepare_relation('view') %}
    {% call statement('main') %}
        create or replace view {{ relation }} as
        {{ without_catalog(compiled_code) if is_within_depth() else without_catalog(no_rows()) }}
        ;
        {{ comments(relation, model) }}
        {{ record_skips() }}
    {% endcall %}
    {{ return(finish_relation(relation)) }}
{% endmaterialization %}


{# A table macro stored in the file. The model is its body, and `meta.parameters` its signature. #}
{% materialization sql_macro, adapter='duckdb' %}
    {% call statement('main') %}
        create or replace macro {{ this }}({{ model.config.meta.parameters | join(', ') }}) as table
        {{ without_catalog(compiled_code) }}
        ;
        comment on macro table {{ this }} is {{ quoted_text(model.description | trim) }};
    {% endcall %}
    {% do adapter.commit() %}
    {{ return({'relations': []}) }}
{% endmaterialization %}


{% macro load_seed(seed) %}
    {% set path = invocation_args_dict.project_dir ~ '/' ~ seed.original_file_path %}
    create or replace table {{ seed.relation_name }} as
    from read_csv(
        {{ quoted_text(modules.re.sub('([*?[])', '[\\1]', path)) }}, header = true, hive_partitioning = false
        {%- if seed.config.column_types %}, types = {{ seed.config.column_types }}{% endif %}
    );
    {{ comments(seed.relation_name, seed) }}
{% endmacro %}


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


{% macro comments(relation, node) %}
    comment on {{ relation.type | default('table') }} {{ relation }} is {{ quoted_text(node.description | trim) }};
    {%- for column in node.columns.values() %}
    comment on column {{ relation }}."{{ column.name }}" is {{ quoted_text(column.description | trim) }};
    {%- endfor %}
{% endmacro %}


{% macro is_within_depth() %}
    {% set depth = model.config.meta.get('depth', 'core') %}
    {{ return(depth == 'core' or run_query('select builds_depth(' ~ quoted_text(depth) ~ ')')[0][0]) }}
{% endmacro %}
