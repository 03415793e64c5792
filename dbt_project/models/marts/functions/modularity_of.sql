with {{ listed_people() }},

_groups as materialized (
    select
        seats.congress,
        seats.chamber,
        seats.icpsr,
        seats.name,
        min(_listed.group_name) as group_name,
        count(distinct _listed.group_name) as group_count
    from _listed
    inner join _people using (wanted)
    inner join {{ ref('int_members') }} as seats
        on _people.person_id = seats.person_id and coalesce(_people.icpsr = seats.icpsr, true)
    where {{ in_scope('seats') }}
    group by all
),

_labelled as materialized (
    select
        fits.congress,
        fits.chamber,
        fits.icpsr,
        _groups.group_name
    from {{ ref('int_member_scores') }} as fits
    left join _groups using (congress, chamber, icpsr)
    where {{ in_scope('fits') }}
)

{% set problems %}
    when not exists (select 1 from _listed) then concat(groups_table, ' has no rows.')
    else (
        select min(concat(name, ' is in more than one group of ', groups_table, '.'))
        from _groups
        where group_count > 1
    )
{% endset %}
{{ refuse(problems, after=['_people']) }}

select *
from {{ ref('int_group_modularity') }}(congress, chamber, '_labelled', others, {{ rollcall_filters() }})
