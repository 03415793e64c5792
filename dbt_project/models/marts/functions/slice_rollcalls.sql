{% set types = "regexp_extract_all(lower(vote_type::varchar), '[^\\[\\], ]+')" %}
{% set known_types = [
    'legislation', 'passage', 'amendment', 'procedure', 'cloture', 'nomination', 'treaty', 'veto_override',
    'impeachment', 'speaker_election', 'other'
] %}

with _listed as (
    select
        listed.congress,
        {{ chamber_name('listed.chamber') }} as chamber,
        listed.rollnumber
    from query_table(coalesce(among, 'main.rollcalls')) as listed
    where among is not null
),

_numbers as (
    select unnest(rollnumbers::double[]) as rollnumber
),

_scope as not materialized (
    select scoped.*
    from {{ ref('rollcalls') }} as scoped
    where {{ in_scope('scoped') }}
)

select _scope.*
from _scope
where
    (since is null or _scope.date >= since::date)
    and (until is null or _scope.date <= until::date)
    and (
        vote_type is null
        or list_contains({{ types }}, _scope.vote_type)
        or (list_contains({{ types }}, 'legislation') and not _scope.is_nomination)
    )
    and ({{ is_omitted('rollnumbers') }} or _scope.rollnumber in (select _numbers.rollnumber from _numbers))
    and (
        among is null
        or exists (
            select 1 from _listed
            where
                _listed.congress = _scope.congress
                and _listed.chamber = _scope.chamber
                and _listed.rollnumber = _scope.rollnumber
        )
    )
{% set problems -%}
    {{ needs_scope() }}
    {{ needs_qualified(['vote_type', 'since', 'until'], ['vote_type', 'date']) }}
    when since::date > until::date then concat('since, ', since, ', is after until, ', until, '.')
    when (since is not null or until is not null) and not exists (select 1 from _scope where _scope.date is not null)
        then concat('No dates are loaded for ', {{ scope_name() }}, '. Load its rollcalls file.')
    when not list_has_all({{ known_types }}, {{ types }})
        then concat('vote_type is ', vote_type::varchar, ', expected any of {{ known_types | join(", ") }}.')
    {{ needs_standard_depth('Vote types', 'vote_type is not null') }}
    when vote_type is not null and not exists (select 1 from _scope where _scope.vote_type is not null)
        then concat('Vote types are unknown for ', {{ scope_name() }}, ': its roll calls have no question.')
    when rollnumbers is not null and (congress is null or chamber is null)
        then 'rollnumbers needs a congress and a chamber. For several chambers, name a table in `among`.'
    else coalesce(
        (
            select concat({{ scope_name() }}, ' has no roll call ', coalesce(rtrim(rtrim(rollnumber::varchar, '0'), '.'), 'NULL'), '.')
            from _numbers anti join _scope using (rollnumber)
            where rollnumbers is not null
            order by rollnumber limit 1
        ),
        (
            select concat(among, ' lists ', _listed.chamber, ' ', _listed.congress, ', roll call ', rollnumber)
                || ', which is not loaded.'
            from _listed anti join {{ ref('rollcalls') }} using (congress, chamber, rollnumber)
            order by all limit 1
        )
    )
{%- endset %}
{{ refuse(problems) }}
