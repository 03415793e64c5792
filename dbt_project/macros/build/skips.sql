{#
    Record what the current model did not compute, for meta.skipped: its `skip_reason` column, under
    the name `meta.analysis`; each rule in `meta.skips`; or that the depth leaves it out.
#}
{% macro record_skips() %}
    {% set meta = model.config.meta %}
    {% set own_name = (this.schema ~ '.' if this.schema != 'main' else '') ~ this.identifier %}
    {% set rules = meta.get('skips', []) | list %}
    {% if 'skip_reason' in model.columns and (meta.analysis or this.schema != 'intermediate') %}
        {% do rules.append({'where': 'skip_reason is not null', 'reason': '{skip_reason}'}) %}
    {% endif %}
    {% set insert = 'insert into meta.model_skips by name select distinct ' ~ rollcall.quoted_text(model.name) ~ ' as model' %}

    delete from meta.model_skips where model = {{ rollcall.quoted_text(model.name) }};
    {% if rollcall.is_within_depth() %}
        {% for rule in rules %}
            {{ insert }},
                {% for key in ('congress', 'chamber') if key in model.columns %}{{ key }}, {% endfor %}
                {{ rollcall.quoted_text(rule.get('analysis') or meta.get('analysis') or own_name) }} as analysis,
                concat({{ modules.re.sub('\\{(\\w+)\\}', '\', \\1, \'', rollcall.quoted_text(rule.reason | trim)) }}) as reason
            from {{ this }}
            where {{ rule.get('where', 'true') }};
        {% endfor %}
    {% else %}
        {% set names = rules | map(attribute='analysis') | list + [meta.get('analysis'), this.schema != 'intermediate' and own_name] %}
        {% for name in names | select %}
            {{ insert }}, {{ rollcall.quoted_text(name) }} as analysis,
                'Left out at depth ' || value || '. Build with --depth {{ meta.depth }}.' as reason
            from meta.settings
            where name = 'depth';
        {% endfor %}
    {% endif %}
{% endmacro %}
