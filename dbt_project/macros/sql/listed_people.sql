{# The CTEs `_listed`, of the rows of a stored macro's `groups_table`, and `_people`, whom they name. #}
{% macro listed_people() -%}
    _listed as materialized (
        -- A constant is appended to the user's columns, so that a table with only one column is one group.
        select
            trim(given.member::varchar) as wanted,
            given.group_name::varchar as group_name
        from (
            select
                *,
                'listed' as filler
            from query_table(groups_table)
        ) as given (member, group_name)
    ),

    _people as materialized (
        select * from {{ ref('int_identify_members') }}((select list(wanted) from _listed), congress, chamber)
    )
{%- endmacro %}
