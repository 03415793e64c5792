{#
    The rows of a relation with `method` and `congress`, once for each `scope` in which they check a
    claim: either method up to the paper's last Congress, and the default method up to the newest.
#}
{% macro scoped(relation, last_congress) -%}
    select scopes.scope, measured.*
    from {{ relation }} as measured
    inner join (
        values
        ('reproduced', 'replication', {{ last_congress }}),
        ('default_method', 'default', {{ last_congress }}),
        ('to_date', 'default', null)
    ) as scopes (scope, method, last_congress)
        on measured.method = scopes.method and measured.congress <= coalesce(scopes.last_congress, measured.congress)
{%- endmacro %}


{# The mean of a value over the rows that meet a condition, less its mean over the others. #}
{% macro mean_difference(value, condition) -%}
    {{ exact_avg(value) }} filter (where {{ condition }}) - {{ exact_avg(value) }} filter (where not ({{ condition }}))
{%- endmacro %}


{# A value mapped onto 0-1 over a window. #}
{% macro rescaled(value, window) -%}
    ({{ value }} - min({{ value }}) over {{ window }})
    / nullif(max({{ value }}) over {{ window }} - min({{ value }}) over {{ window }}, 0)
{%- endmacro %}


{# A summary by scope, chamber and any `subject` as one row per figure, named after its column. #}
{% macro figures(summary, has_subject=false) -%}
    select scope, chamber, {{ "subject || '.' || " if has_subject }}measure as figure, value
    from (
        unpivot {{ summary }} on columns(* exclude (scope, chamber{{ ', subject' if has_subject }}))::double
        into name measure value value
    )
{%- endmacro %}


{# A column's name as a reader would write it. #}
{% macro in_words(name) -%}
    replace(regexp_replace({{ name }}, '^sd_', 'standard deviation of '), '_', ' ')
{%- endmacro %}
