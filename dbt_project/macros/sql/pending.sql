{# In a per_chamber model, the rows of a ref that belong to the parts being recomputed. #}
{% macro pending(relation, keys=none) -%}
    {%- if execute and model.resource_type == 'model' and flags.WHICH in ('run', 'build', 'retry')
        and not rollcall.why_left_out() -%}
        (
            select * from {{ relation }}
            semi join {{ rollcall.scratch_relation('pending') }} using ({{ (keys or rollcall.part_keys()) | join(', ') }})
        )
    {%- else -%}
        {{ relation }}
    {%- endif -%}
{%- endmacro %}
