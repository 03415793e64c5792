{#
    Record what the current model did not compute, for meta.skipped: its `skip_reason` column, under
    the name `meta.analysis`; each rule in `meta.skips`; or why it is left out. Outside Congress,
    a rule's `elsewhere` replaces its `reason`.
#}
{% macro record_skips(why_left_out) %}
    {% set meta = model.config.meta %}
    {% set own_name = (this.schema ~ '.' if this.schema != 'main' else '') ~ this.identifier %}
    {% set rules = meta.get('skips', []) | list %}
    {% if 'skip_reason' in model.columns and (meta.analysis or this.schema != 'intermediate') %}
        {% do rules.append({'where': 'skip_reason is not null', 'reason': '{skip_reason}'}) %}
    {% endif %}
    {% set insert = 'insert into meta.model_skips by name select distinct ' ~ rollcall.quoted_text(model.name) ~ ' as model' %}

    delete from meta.model_skips where model = {{ rollcall.quoted_text(model.name) }};
    {% if not why_left_out %}
        {% for rule in rules %}
            {% set reason = rule.elsewhere if rule.elsewhere and not rollcall.is_congress() else rule.reason %}
            {{ insert }},
                congress, chamber,
                {{ rollcall.quoted_text(rule.get('analysis') or meta.get('analysis') or own_name) }} as analysis,
                concat({{ modules.re.sub('\\{(\\w+)\\}', '\', \\1, \'', rollcall.quoted_text(reason | trim)) }}) as reason
            {#- A rule on a table that lacks either key applies to every term or chamber. #}
            from (from {{ this }} union all by name select null as congress, null as chamber where false)
            where {{ rule.get('where', 'true') }};
        {% endfor %}
    {% else %}
        {% set names = rules | map(attribute='analysis') | list + [meta.get('analysis'), this.schema not in ('staging', 'intermediate') and own_name] %}
        {% for name in names | select %}
            {{ insert }}, {{ rollcall.quoted_text(name) }} as analysis, {{ rollcall.quoted_text(why_left_out) }} as reason,
                {{ why_left_out == meta.get('congress_only') }} as is_inapplicable;
        {% endfor %}
    {% endif %}
{% endmacro %}
