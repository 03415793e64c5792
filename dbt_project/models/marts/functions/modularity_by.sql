{% set attributes = {
    'state': 'seats.state',
    'region': 'states.region',
    'south': "case when states.is_south then 'South' when not states.is_south then 'Elsewhere' end",
    'party': "seats.party_name || ' (' || seats.party_code || ')'",
    'caucus': "seats.caucus_party || ' (' || seats.caucus_party_code || ')'",
    'gender': 'known.gender',
    'community': 'fits.community::varchar',
} %}

with _labelled as materialized (
    select
        fits.congress,
        fits.chamber,
        fits.icpsr,
        case lower(attribute)
            {% for name, expression in attributes.items() %}
                when '{{ name }}' then {{ expression }}
            {% endfor %}
        end as group_name
    from {{ ref('int_member_scores') }} as fits
    inner join {{ ref('members') }} as seats using (congress, chamber, icpsr)
    inner join {{ ref('people') }} as known using (person_id)
    left join {{ voteview_codes(ref('states')) }} as states on seats.state = states.state
    where {{ in_scope('fits') }}
)

{% set problems %}
{{ needs_scope() }}
    when attribute is null or not list_contains({{ attributes.keys() | list }}, lower(attribute))
        then concat('attribute is ''', attribute, ''', expected one of {{ attributes.keys() | join(", ") }}.')
    {{ needs_standard_depth('Caucuses', "lower(attribute) = 'caucus'") }}
    when (select count(group_name) = 0 and count(*) > 0 from _labelled)
        then concat('No member of ', {{ scope_name() }}, ' has a known ', attribute, '.')
{% endset %}
{{ refuse(problems) }}

select *
from {{ ref('int_group_modularity') }}(congress, chamber, '_labelled', 'together', {{ rollcall_filters() }})
