{# Tell the plugin what is about to run. #}
{% macro start_build() %}
    {% set seeds = rollcall.seeds_for_run() %}
    {% do rollcall.call_plugin('start_build', selected_resources + seeds | map(attribute='unique_id') | list) %}
    {% for seed in seeds %}
        {% set path = modules.re.sub('([*?[])', '[\\1]', seed.root_path ~ '/' ~ seed.original_file_path) %}
        {% call statement('seed', auto_begin=false) %}
            create schema if not exists {{ seed.schema }};
            create or replace table {{ seed.relation_name }} as
            from read_csv(
                {{ rollcall.quoted_text(path) }}, header = true, hive_partitioning = false
                {%- if seed.config.column_types %}, types = {{ seed.config.column_types }}{% endif %}
            );
            {{ rollcall.comments(seed.relation_name, seed) }}
        {% endcall %}
    {% endfor %}
{% endmacro %}


{# Tell the plugin how each node ended. It publishes if it may. #}
{% macro finish_build(results) %}
    {% set statuses = {} %}
    {% for seed in rollcall.seeds_for_run() %}
        {% do statuses.update({seed.unique_id: 'success'}) %}
    {% endfor %}
    {% for result in results %}
        {% do statuses.update({result.node.unique_id: result.status | string}) %}
    {% endfor %}
    {% do rollcall.call_plugin('finish_build', statuses) %}
{% endmacro %}


{# `dbt run` passes over seeds, yet our models are not up to date without ours. #}
{% macro seeds_for_run() %}
    {% set nodes = graph.nodes.values() if execute and flags.WHICH == 'run' else [] %}
    {{ return(nodes | selectattr('resource_type', 'eq', 'seed') | selectattr('package_name', 'eq', 'rollcall') | list) }}
{% endmacro %}


{% macro call_plugin(function, argument) %}
    {% if execute and flags.WHICH in ('build', 'run', 'seed', 'snapshot', 'test') %}
        {# Run from `memory`: a query that held a transaction on the warehouse would stop its checkpoint. #}
        {% set call = 'use memory; select ' ~ function ~ '(' ~ rollcall.quoted_text(tojson(argument)) ~ ')' %}
        {% set reply = fromjson(run_query(call)[0][0]) %}
        {% for message in reply.messages %}
            {% do log(message, info=true) %}
        {% endfor %}
        {% if reply.error %}
            {% do exceptions.raise_database_error(reply.error) %}
        {% elif function == 'start_build' %}
            {% do run_query("set search_path = '" ~ target.database ~ ".main,memory.main'") %}
        {% endif %}
    {% endif %}
{% endmacro %}
