{% set types = "regexp_extract_all(lower(vote_type::varchar), '[^\\[\\], ]+')" %}
{% set known_types = [
    'legislation', 'passage', 'amendment', 'procedure', 'cloture', 'nomination', 'treaty', 'veto_override',
    'impeachment', 'speaker_election', 'other'
] %}
{% set scoped_key = '(_scope.congress, _scope.chamber, _scope.rollnumber)' %}
{% set since_day = 'try_cast(since::varchar as date)' %}
{% set until_day = 'try_cast(until::varchar as date)' %}

with _listed as (
    select
        {{ term_number('listed.congress') }} as congress,
        {{ chamber_name('listed.chamber') }} as chamber,
        listed.rollnumber
    from query_table(coalesce(among, 'main.rollcalls')) as listed
    where among is not null
),

_numbers as (
    select unnest(rollnumbers::double[]) as rollnumber
),

_topics as (
    select trim(unnest(coalesce(try_cast(topic as varchar[]), [topic::varchar]))) as wanted
    where topic is not null
),

_tags as materialized (
    select
        tags.congress,
        tags.chamber,
        tags.rollnumber,
        tags.scheme,
        _topics.wanted
    from {{ ref('int_rollcall_topics') }} as tags
    inner join _topics on lower(_topics.wanted) in (lower(tags.topic), lower(tags.scheme || ':' || tags.topic))
),

-- Where a scheme is loaded, a roll call that it does not tag is on none of its topics.
_tagged_chambers as (
    select distinct (tags.congress, tags.chamber) as place
    from {{ ref('int_rollcall_topics') }} as tags
    semi join _tags using (scheme)
    where topic is not null and not tags.is_from_bill and {{ in_scope('tags') }}
),

_scope as not materialized (
    select scoped.*
    from {{ ref('int_rollcalls') }} as scoped
    where {{ in_scope('scoped') }}
),

-- Each test is null where the files cannot say.
_judged as (
    select
        _scope.*,
        case
            when _scope.latest_date < {{ since_day }} or _scope.earliest_date > {{ until_day }} then false
            when (_scope.earliest_date < {{ since_day }} or _scope.latest_date > {{ until_day }}) is not true then true
        end as is_in_dates,
        case
            when vote_type is null then true
            when typed.vote_type is not null
                then
                    list_contains({{ types }}, typed.vote_type)
                    or (list_contains({{ types }}, 'legislation') and not typed.is_nomination)
        end as is_of_type,
        case
            when topic is null then true
            when (_scope.congress, _scope.chamber) in (select _tagged_chambers.place from _tagged_chambers)
                then {{ scoped_key }} in (select (_tags.congress, _tags.chamber, _tags.rollnumber) from _tags)
        end as is_on_topic
    from _scope
    left join {{ ref('int_vote_types') }} as typed using (congress, chamber, rollnumber)
    where
        ({{ is_omitted('rollnumbers') }} or _scope.rollnumber in (select _numbers.rollnumber from _numbers))
        and (
            among is null
            or {{ scoped_key }} in (select (_listed.congress, _listed.chamber, _listed.rollnumber) from _listed)
        )
)

{% set problems -%}
    {{ needs_scope() }}
    {{ needs_qualified(['vote_type', 'since', 'until', 'topic'], ['vote_type', 'date', 'topic']) }}
    {% for name, day in (('since', since_day), ('until', until_day)) %}
        when {{ name }} is not null and ({{ day }} is null or not regexp_matches({{ name }}::varchar, '^ *[1-9]\d{3}\D'))
            then concat('{{ name }} is ''', {{ name }}, ''', expected year, month and day, as in ''2023-01-03''.')
    {% endfor %}
    when {{ since_day }} > {{ until_day }} then concat('since, ', since, ', is after until, ', until, '.')
    when not list_has_all({{ known_types }}, {{ types }})
        then concat('vote_type is ', vote_type::varchar, ', expected any of {{ known_types | join(", ") }}.')
    when rollnumbers is not null and (congress is null or chamber is null)
        then 'rollnumbers needs a congress and a chamber. For several chambers, name a table in `among`.'
    when topic is not null and not exists (select 1 from {{ ref('int_rollcall_topics') }})
        then 'No topics are loaded. Load {{ "Voteview''s rollcalls file as JSON, or " if is_congress() }}a CSV of your own.'
    else coalesce(
        (
            select concat('No roll call has the topic ''', min(wanted), '''. The rollcall_topics table lists them.')
            from _topics anti join _tags using (wanted)
            having count(*) > 0
        ),
        (
            select concat({{ scope_name() }}, ' has no roll call ', coalesce(rtrim(rtrim(rollnumber::varchar, '0'), '.'), 'NULL'), '.')
            from _numbers anti join _scope using (rollnumber)
            where rollnumbers is not null
            order by rollnumber limit 1
        ),
        (
            select concat(among, ' lists ', _listed.chamber, ' ', _listed.congress, ', roll call ', rollnumber)
                || ', which is not loaded.'
            from _listed anti join {{ ref('int_rollcalls') }} using (congress, chamber, rollnumber)
            order by all limit 1
        )
    )
{%- endset %}
{{ refuse(problems) }}

select
    * exclude (is_in_dates, is_of_type, is_on_topic),
    case
        when is_in_dates is null then 'date'
        when is_of_type is null then 'type'
        when is_on_topic is null then 'topic'
    end as lacking
from _judged
where (is_in_dates and is_of_type and is_on_topic) is not false
