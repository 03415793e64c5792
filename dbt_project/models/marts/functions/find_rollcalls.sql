with _asked as (
    select
        text as asked,
        regexp_extract_all(lower(strip_accents(asked)), '\S+') as words,
        regexp_extract(replace({{ bill_key('asked') }}, '-', ''), '^(HR|S|[HS][JC]?RES|PN|TREATYDOC)\d+$') as bill
),

_described as not materialized (
    select
        described.*,
        lower(strip_accents(concat_ws(' ', described.question, described.description, described.detail))) as said
    from {{ ref('stg_rollcalls') }} as described
),

_found as (
    select
        _described.congress,
        _described.chamber,
        _described.rollnumber
    from _asked
    cross join _described
    where
        {{ in_scope('_described') }}
        and case
            when _asked.bill <> '' then {{ bill_key('bill_number') }} = _asked.bill
            when contains(said, words[1]) then list_bool_and(list_transform(words, lambda word: contains(said, word)))
        end
)

(
    select found.*
    from _found
    inner join {{ ref('rollcalls') }} as found using (congress, chamber, rollnumber)
    order by found.congress desc, found.date desc, found.chamber asc, found.rollnumber desc
)
{% set problems -%}
    {{ needs_scope() }}
    when not exists (select 1 from _described where {{ in_scope('_described') }})
        then concat('No descriptions are loaded for ', {{ scope_name() }}, '. Load its rollcalls file.')
{%- endset %}
{{ refuse(problems) }}
