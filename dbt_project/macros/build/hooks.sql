{# Tell the plugin what is about to run, and load the seeds that it asks for. #}
{% macro start_build() %}
    {% set reply = rollcall.call_plugin('start_build', selected_resources) %}
    {% if reply %}
        {% call statement('seeds', auto_begin=false) %}
            set search_path = '{{ target.database }}.main,memory.main';
            {% for id in reply.seeds %}
                {% set seed = graph.nodes[id] %}
                {% set path = modules.re.sub('([*?[])', '[\\1]', seed.root_path ~ '/' ~ seed.original_file_path) %}
                create schema if not exists {{ seed.schema }};
                create or replace table {{ seed.relation_name }} as
                from read_csv(
                    {{ rollcall.quoted_text(path) }}, header = true, hive_partitioning = false,
                    auto_type_candidates = ['boolean', 'integer', 'double', 'date']
                    {%- if seed.config.column_types %}, types = {{ seed.config.column_types }}{% endif %}
                );
                {{ rollcall.comments(seed.relation_name, seed) }}
            {% endfor %}
        {% endcall %}
    {% endif %}
{% endmacro %}


{# Tell the plugin how each node ended. It publishes if it may. #}
{% macro finish_build(results) %}
    {% set statuses = {} %}
    {% for result in results %}
        {% do statuses.update({result.node.unique_id: result.status | string}) %}
    {% endfor %}
    {% do rollcall.call_plugin('finish_build', statuses) %}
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
        {% endif %}
        {{ return(reply) }}
    {% endif %}
    {{ return(none) }}
{% endmacro %}
