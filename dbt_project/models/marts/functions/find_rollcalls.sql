{% set has_words = "list_bool_and([true] || list_transform(_asked.words, lambda word: contains(%s, word)))" %}
{% set words = ref('int_rollcall_words') %}

with _spelled as (
    select
        regexp_replace(regexp_replace(regexp_replace(
            regexp_replace(lower(trim(text::varchar)), '(?:\s+no\b\.?)?\s+(#?\d)', ' \1', 'g'),
            '\b(h|s)(?:ouse|enate) (?:(j)oint |(c)oncurrent )?res(?:olution)?\.? ?(\d)', '\1\2\3res\4'
        ), '\b(?:house bill|h\.? ?b)\.? ?(\d)', 'hr\1'), '\b(?:senate bill|s\.? ?b)\.? ?(\d)', 's\1') as spelled
),

{% if not is_congress() %}
    _numbered as (
        select distinct measure from {{ words }}
    ),
{% endif %}

_asked as materialized (
    select
        {% if is_congress() %}
            nullif(regexp_extract({{ bill_key('spelled') }}, '^(PN|TREATYDOC)\d+$'), '') as other_measure,
            coalesce({{ named_bills('spelled') }}[1], other_measure) as measure,
        {% else %}
            _numbered.measure as other_measure,
            _numbered.measure,
        {% endif %}
        nullif(regexp_extract(spelled, '^#?0*(\d+)$', 1), '') as number,
        case
            when other_measure is not null then ' '
            else {{ spaced_words("regexp_replace(spelled, '" ~ bill_opening() ~ bill_pattern() ~ "', ' ')") }}
        end as phrase,
        list_transform(regexp_extract_all(phrase, '\S+'), lambda word: ' ' || word || ' ') as words,
        list_aggregate(list_transform(words, lambda word: (length(word), word)), 'max')[2] as longest_word
    from _spelled
    {% if not is_congress() %}
        -- Another legislature's bill numbers have no known pattern.
        left join _numbered
            on _numbered.measure = {{ bill_key('text::varchar') }}
    {% endif %}
),

_described as not materialized (
    select described.*
    from {{ words }} as described
    where {{ in_scope('described') }}
),

_candidates as (
    select
        _described.*,
        coalesce(
            _asked.measure in (_described.measure, _described.bill_id)
            or ltrim(_described.bill_id, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') = _asked.number,
            false
        ) as is_numbered
    from _described
    cross join _asked
    where
        is_numbered or case
            when _asked.measure is not null then contains(_described.named_bills, ' ' || _asked.measure || ' ')
            else contains(_described.words, _asked.longest_word)
        end
),

_found as (
    select
        _candidates.congress,
        _candidates.chamber,
        _candidates.rollnumber,
        contains(_candidates.words, _asked.phrase) as has_phrase,
        list_min(list_transform(
            list_filter(_candidates.titles, lambda title: {{ has_words % 'title' }}), lambda title: length(title)
        )) as title_length,
        case
            when _candidates.is_numbered then 1
            when _asked.measure is null and title_length is not null then 2
            else 3
        end as tier
    from _candidates
    cross join _asked
    where (_candidates.is_numbered and _asked.number is not null) or {{ has_words % '_candidates.words' }}
)

(
    select
        found.*,
        ['number', 'title', 'description'][_found.tier] as matched_on
    from _found
    inner join {{ ref('rollcalls') }} as found using (congress, chamber, rollnumber)
    order by
        _found.tier asc,
        found.is_final_vote desc,
        _found.tier > 1 and _found.has_phrase desc,
        -- The shortest title with all the words is the likeliest to be the one meant.
        case when _found.tier = 2 then _found.title_length end asc,
        found.congress desc,
        _found.tier = 2 and found.vote_type is not distinct from 'passage' desc,
        found.date desc, found.chamber asc, found.rollnumber desc
)
{% set problems -%}
    {{ needs_scope() }}
    when not exists (select 1 from _described)
        then concat('No descriptions are loaded for ', {{ scope_name() }}, '. Load its rollcalls file.')
{%- endset %}
{{ refuse(problems) }}
