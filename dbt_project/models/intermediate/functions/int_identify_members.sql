with _matches as materialized (
    select *
    from {{ ref('int_match_members') }}(texts, congress, chamber)
    qualify is_whole = max(is_whole) over (partition by wanted)
),

_candidates as (
    select
        _matches.wanted,
        max(seats.congress) as last_congress,
        concat(
            max(seats.name), ' (', _matches.person_id, ', ', max(seats.state), ', last in ',
            arg_max(concat(seats.chamber, ' ', seats.congress), seats.congress), ')'
        ) as candidate
    from (select * from _matches qualify count(*) over (partition by wanted) > 1) as _matches
    inner join {{ ref('int_members') }} as seats using (person_id)
    group by _matches.wanted, _matches.person_id
),

_problems as (
    select
        concat(
            '''', wanted, ''' fits ', count(*), ' people: ',
            array_to_string(list(candidate order by last_congress desc, candidate asc)[:12], '; '),
            case when count(*) > 12 then '; and more' else '' end, '. Give more of the name, a person_id or a congress.'
        ) as problem
    from _candidates
    group by wanted
    union all
    select concat('No member of ', {{ scope_name() }}, ' fits ''', wanted, '''. Try find_members().') as problem
    from (select distinct trim(unnest(texts::varchar[])) as wanted) as asked
    anti join _matches using (wanted)
)

{% set problems %}
{{ needs_scope() }}
    else (select array_to_string(list(problem order by problem)[:10], chr(10)) from _problems)
{% endset %}
{{ refuse(problems, first_column='wanted') }}

select * exclude (is_whole)
from _matches
