{# What the warehouse holds, for models whose SQL differs with it. While dbt parses, and in a
   unit test, it is Congress. #}

{% macro is_congress() %}
    {{ return(not execute or model.resource_type == 'unit_test'
        or run_query('select count(*) from raw.legislature')[0][0] == 0) }}
{% endmacro %}


{# How an abstention counts: midway, nay or ignored. Call it only downstream of stg_settings. #}
{% macro abstentions() %}
    {% set query = "select value from meta.settings, raw.legislature where settings.name = 'abstentions'" %}
    {% set rows = run_query(query) if execute and model.resource_type != 'unit_test' else [] %}
    {{ return(rows[0][0] if rows else 'ignored') }}
{% endmacro %}


{# Only where abstentions count midway do ballots have the bit set `abstained`, and pairs half agreements. #}
{% macro if_midway(sql, otherwise='') -%}
    {{ sql if abstentions() == 'midway' else otherwise }}
{%- endmacro %}


{# The side that a `position` counts for. #}
{% macro counts_as_yea(position) -%}
    case {{ position }}
        when 'yea' then true
        when 'nay' then false
        {%- if abstentions() == 'nay' %}
        when 'abstain' then false
        {%- endif %}
    end
{%- endmacro %}


{% macro position_of(code) -%}
    case
        when {{ code }} <= 3 then 'yea'
        when {{ code }} <= 6 then 'nay'
        when {{ code }} <= 8 then 'present'
        when {{ code }} = 9 then 'absent'
        else 'abstain'
    end
{%- endmacro %}
