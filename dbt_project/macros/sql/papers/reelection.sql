{# A member's type in Waugh et al.'s table 8, by the tenths of both scores in the window `sample`. #}
{% macro member_type(sample) -%}
    {%- set is_divisive = 'divisiveness >= quantile_cont(divisiveness, 0.9) over ' ~ sample -%}
    {%- set is_not_divisive = 'divisiveness <= quantile_cont(divisiveness, 0.1) over ' ~ sample -%}
    {%- set is_solidary = 'solidarity >= quantile_cont(solidarity, 0.9) over ' ~ sample -%}
    {%- set is_not_solidary = 'solidarity <= quantile_cont(solidarity, 0.1) over ' ~ sample -%}
    case
        when {{ is_divisive }} and {{ is_not_solidary }} then 'divisive_not_solidary'
        when {{ is_not_divisive }} and {{ is_solidary }} then 'solidary_not_divisive'
        when {{ is_divisive }} and {{ is_solidary }} then 'solidary_and_divisive'
        when {{ is_not_divisive }} and {{ is_not_solidary }} then 'neither'
    end
{%- endmacro %}


{# The columns of table 8, as aggregates over rows of the re-election sample. #}
{% macro member_type_summary() -%}
    count(*)::integer as observations,
    count(distinct person_id)::integer as legislators,
    100 * count(*) filter (where is_democrat) / count(*) as percent_democrat,
    100 * count(*) filter (where not is_democrat) / count(*) as percent_republican,
    100 * avg(is_majority::integer) as percent_in_majority,
    {%- for name in ['party_unity', 'seniority', 'previous_margin', 'extremity', 'participation'] %}
    {{ exact_avg(name) }} as mean_{{ name }},
    round(stddev({{ name }}), 6) as sd_{{ name }},
    {%- endfor %}
    100 * avg(is_success::integer) as percent_success
{%- endmacro %}


{# A query for one row per term of the re-election models in `fits`, or one with the reason for a skipped model. #}
{% macro coefficient_rows(fits) -%}
    select
        method,
        study,
        model,
        chamber,
        unnest(coalesce(terms, [null]), recursive := true),
        observations,
        skip_reason
    from {{ fits }}
{%- endmacro %}
