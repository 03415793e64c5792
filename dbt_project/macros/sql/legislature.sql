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


{# SQL for whether the warehouse holds one of the American states, whose usual rules of voting are known. #}
{% macro is_state() -%}
    exists (select 1 from {{ source('raw', 'legislature') }} as held where starts_with(held.source, 'LegiScan'))
{%- endmacro %}


{# SQL for a roll call's page at LegiScan, which lies beside its bill's. Any other bill's page stands for itself. #}
{% macro rollcall_url(bill_url, rollcall_id) -%}
    regexp_replace({{ bill_url }}, '(legiscan\.com/\w\w)/bill/([^/]+)/.*', '\1/rollcall/\2/id/' || {{ rollcall_id }})
{%- endmacro %}


{# Whether more votes may follow in a chamber's newest term. Only Congress's files show that one is over. #}
{% macro may_be_unfinished(coverage) -%}
    coalesce({{ coverage }}.is_incomplete, not {{ is_congress() }} and {{ coverage }}.votes_through is not null)
{%- endmacro %}
