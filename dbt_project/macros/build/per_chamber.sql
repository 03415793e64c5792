{#
    The one incremental mechanism: recompute only the parts whose input hash changed.

    A part is one value of the columns in `meta.keys`, which are congress and chamber unless the model
    says otherwise. The parts are those of the first ref that has all the keys. A part's hash covers the
    model's code and every row that it could read, of every ref, so a model stays lazy by referring to
    narrow tables. A ref that is too large to hash in each build has `meta.digests`, a query for a row
    per chamber that changes whenever its own rows do. A SQL model wraps its large refs in `pending()`,
    and a Python model returns `map_chambers(...)`.
#}

{% materialization per_chamber, adapter='duckdb', supported_languages=['sql', 'python'] %}
    {% set exists = load_cached_relation(this) is not none and load_cached_relation(this).is_table %}
    {% set relation, left_out = rollcall.prepare_relation('table'), rollcall.why_left_out() %}
    {% set parts = {'pending': 0, 'kept': 0} if left_out else rollcall.plan_parts(exists and not should_full_refresh()) %}
    {% if parts.pending and model.language == 'python' %}
        {% call statement('python', language='python', auto_begin=false) %}{{ rollcall.python_job() }}{% endcall %}
    {% endif %}

    {% set keys = rollcall.part_keys() | join(', ') %}
    {% set kept, to_compute = rollcall.scratch_relation('kept'), rollcall.scratch_relation('pending') %}
    {% set forget = 'delete from meta.input_hashes where model = ' ~ rollcall.quoted_text(model.name) %}
    {% call statement('main') %}
        {% if not parts.kept %}
            create or replace table {{ relation }} as {{ rollcall.model_rows() if parts.pending else rollcall.no_rows() }};
            {{ forget }};
        {% elif parts.pending or parts.stored > parts.kept %}
            delete from {{ relation }} where ({{ keys }}) not in (select ({{ keys }}) from {{ kept }});
            {{ forget }} and input_hash not in (select input_hash from {{ kept }});
        {% endif %}
        {% if parts.pending %}
            {% if parts.kept %}
                insert into {{ relation }} by name
                select * from ({{ rollcall.model_rows() }}) semi join {{ to_compute }} using ({{ keys }});
            {% endif %}
            insert into meta.input_hashes by name
            select *, {{ rollcall.quoted_text(model.name) }} as model, '{{ invocation_id }}' as build_id
            from {{ to_compute }};
        {% endif %}
        {{ rollcall.comments(relation, left_out) }}
        {{ rollcall.record_skips(left_out) }}
    {% endcall %}
    {{ return(rollcall.finish_relation(relation)) }}
{% endmaterialization %}


{# Sort the parts into the scratch tables `kept` and `pending`, and count them and the stored ones. #}
{% macro plan_parts(may_keep) %}
    {% set wanted, kept = rollcall.scratch_relation('wanted'), rollcall.scratch_relation('kept') %}
    {% set stored = 'from meta.input_hashes where model = ' ~ rollcall.quoted_text(model.name) %}
    {% set plan %}
        create or replace table {{ wanted }} as {{ rollcall.input_hashes() }};
        create or replace table {{ kept }} as
        from {{ wanted }} where {{ may_keep }} and input_hash in (select input_hash {{ stored }});
        create or replace table {{ rollcall.scratch_relation('pending') }} as from {{ wanted }} except from {{ kept }};
        select
            (select count(*) from {{ rollcall.scratch_relation('pending') }}) as pending,
            (select count(*) from {{ kept }}) as kept,
            (select count(*) {{ stored }}) as stored
    {% endset %}
    {{ return(run_query(plan)[0]) }}
{% endmacro %}


{% macro part_keys() %}
    {{ return(model.config.meta.get('keys', ['congress', 'chamber'])) }}
{% endmacro %}


{% macro input_hashes() %}
    {% set keys = rollcall.part_keys() %}
    {% set inputs, described = [], [] %}
    {% for id in model.depends_on.nodes %}
        {% do inputs.append({'name': 'input_' ~ loop.index, 'node': graph.nodes.get(id) or graph.sources[id]}) %}
        {% do described.append('(select list(column_name) from (describe ' ~ inputs[-1].node.relation_name ~ '))') %}
    {% endfor %}
    {% for columns in fromjson(run_query('select to_json([' ~ described | join(', ') ~ '])')[0][0]) %}
        {% do inputs[loop.index0].update({'keys': keys | select('in', columns) | list}) %}
    {% endfor %}
    {% set leading = inputs | selectattr('keys', 'equalto', keys) | first %}
    {% if not keys or leading is undefined %}
        {% do exceptions.raise_compiler_error('A per_chamber model needs a ref with all its keys: ' ~ keys) %}
    {% endif %}
    {% set trial = [invocation_args_dict.get('empty') or none, invocation_args_dict.get('sample')] %}
    {% set dialect = [rollcall.is_congress(), rollcall.abstentions()] %}
    {% set code = [model.raw_code, model.columns | list, model.columns.values() | map(attribute='data_type') | list] %}
    {% do code.extend(inputs | map(attribute='node') | selectattr('config.meta.digests') | map(attribute='raw_code')) %}
    {# Another project's SQL may be rendered from anything, and its Python may import anything. #}
    {% if model.package_name != 'rollcall' %}
        {% do code.append(compiled_code if model.language == 'sql' else invocation_id) %}
    {% endif %}

    with
    {% for input in inputs %}
        {{ input.name }} as (
            select {% for key in input['keys'] %}{{ key }}, {% endfor %}sum(hash(hash(input_row))) as digest
            {% set digests = input.node.config.meta.digests %}
            from {{ '(' ~ digests ~ ')' if digests else input.node.relation_name }} as input_row
            group by all
        ){{ ',' if not loop.last }}
    {% endfor %}
    select
        {{ keys | join(', ') }},
        md5([
            {% for key in keys %}{{ key }}::varchar, {% endfor %}
            {% for input in inputs %}{{ input.name }}.digest::varchar, {% endfor %}
            shared_code_hash(), '{{ local_md5(trial ~ dialect ~ code) }}'
        ]::varchar) as input_hash
    from {{ leading.name }}
    {% for input in inputs if input != leading %}
        left join {{ input.name }} {{ 'using (' ~ input['keys'] | join(', ') ~ ')' if input['keys'] else 'on true' }}
    {% endfor %}
{% endmacro %}
