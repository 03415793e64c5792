{#
    The project's two hooks. dbt builds in a private copy of the warehouse, which the plugin in
    warehouse/dbt_plugin.py has opened. The hooks tell the plugin what ran, so that it can publish the copy.
#}

{% macro start_build() %}
    {% if not rollcall.is_building() %}{{ return('') }}{% endif %}
    {% set nodes = [] %}
    {% for node in graph.nodes.values() if node.resource_type in ('model', 'seed', 'snapshot', 'test') %}
        {% do nodes.append({
            'id': node.unique_id,
            'kind': node.resource_type,
            'project': node.package_name,
            'materialized': node.config.materialized,
            'schema': node.schema,
            'name': node.alias,
            'file': node.root_path ~ '/' ~ node.original_file_path if node.resource_type == 'seed' else none,
            'meta': {'depth': node.config.meta.get('depth', 'core'), 'congress_only': node.config.meta.get('congress_only')},
        }) %}
    {% endfor %}
    {% set arguments = invocation_args_dict %}
    {% set selection = ['select', 'exclude', 'selector', 'resource_types', 'exclude_resource_types'] %}
    {% do rollcall.call_plugin('start_build', {
        'id': invocation_id,
        'name': flags.WHICH,
        'is_selective': arguments.items() | selectattr(0, 'in', selection) | selectattr(1) | list | length > 0,
        'is_trial': rollcall.is_trial(),
        'has_vars': arguments.get('vars', {}) | length > 0,
        'nodes': nodes,
        'selected': selected_resources,
    }) %}

    {#
        Drop each seed's table before it loads. dbt would otherwise insert a changed file into the old table,
        whose types and order of columns may no longer fit.
    #}
    {% for seed in nodes if seed.kind == 'seed' and seed.id in selected_resources %}
        {% set table = adapter.get_relation(target.database, seed.schema, seed.name) %}
        {% if table %}{% do adapter.drop_relation(table) %}{% endif %}
    {% endfor %}
    {% do adapter.commit() %}
{% endmacro %}


{% macro finish_build(results) %}
    {% if not rollcall.is_building() %}{{ return('') }}{% endif %}
    {% set statuses = {} %}
    {% for result in results %}
        {% do statuses.update({result.node.unique_id: result.status | string}) %}
    {% endfor %}
    {% set hooks = graph.nodes.values() | selectattr('resource_type', 'eq', 'operation') %}
    {% do rollcall.call_plugin('finish_build', {
        'statuses': statuses,
        'is_last_hook': hooks | selectattr('tags', 'eq', ['on-run-end']) | list | length == 1,
    }) %}
{% endmacro %}


{% macro is_building() %}
    {{ return(execute and flags.WHICH in ('build', 'run', 'seed', 'snapshot', 'test')) }}
{% endmacro %}


{# Whether --empty or --sample keeps the models to a few rows or none. #}
{% macro is_trial() %}
    {{ return(true if invocation_args_dict.get('empty') or invocation_args_dict.get('sample') else false) }}
{% endmacro %}


{% macro call_plugin(function, argument) %}
    {# Run the call from the database `memory`. A transaction left open on the warehouse would block its checkpoint. #}
    {% set call = 'use memory; select ' ~ function ~ '(' ~ rollcall.quoted_text(tojson(argument)) ~ ')' %}
    {% set reply = fromjson(run_query(call)[0][0]) %}
    {% for message in reply.messages %}
        {% do log(message, info=true) %}
    {% endfor %}
    {% if reply.error %}
        {% do exceptions.raise_database_error(reply.error) %}
    {% endif %}
{% endmacro %}
