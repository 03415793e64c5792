{# Pieces of find_rollcalls. See stored_macros.sql. #}

{# A word, and the word in its other number, each between spaces: "taxes" and "tax", "county" and "counties". #}
{% macro word_forms(word) -%}
    list_transform(
        list_distinct(case
            when length({{ word }}) < 3 or regexp_matches({{ word }}, '\d') then [{{ word }}]
            else [
                {{ word }},
                {%- for ending, other in (
                    ('([^s])', '\\1s'), ('(s|x|z|ch|sh|o)', '\\1es'), ('([^aeiou])y', '\\1ies'), ('man', 'men'),
                    ('child', 'children'), ('(..[^s])s', '\\1'), ('(.s|.x|.z|ch|sh|..o)es', '\\1'), ('(..)ies', '\\1y'),
                    ('men', 'man'), ('children', 'child'), ('([lr])f', '\\1ves'), ('([lr])ves', '\\1f')
                ) %}
                regexp_replace({{ word }}, '{{ ending }}$', '{{ other }}'){{ ',' if not loop.last }}
                {%- endfor %}
            ]
        end),
        lambda form: ' ' || form || ' '
    )
{%- endmacro %}


{# Whether a text of spaced_words() has some form of every word in the CTE `_asked`. #}
{% macro has_words(text) -%}
    list_bool_and([true] || list_transform(
        _asked.words, lambda forms: list_bool_or(list_transform(forms, lambda form: contains({{ text }}, form)))
    ))
{%- endmacro %}


{#
    The CTE `_read`: the `measure` that `text` names, the `year` written into its number, and the `rest` of the text.
    It is for Congress.
#}
{% macro read_federal_bill() -%}
    _spelled as (
        select
            regexp_replace(regexp_replace(regexp_replace(
                regexp_replace(lower(trim(text::varchar)), '(?:\s+no\b\.?)?\s+(#?\d)', ' \1', 'g'),
                '\b(h|s)(?:ouse|enate) (?:(j)oint |(c)oncurrent )?res(?:olution)?\.? ?(\d)', '\1\2\3res\4'
            ), '\b(?:house bill|h\.? ?b)\.? ?(\d)', 'hr\1'), '\b(?:senate bill|s\.? ?b)\.? ?(\d)', 's\1') as spelled
    ),

    _read as (
        select
            nullif(regexp_extract({{ bill_key('spelled') }}, '^(PN|TREATYDOC)\d+$'), '') as other_measure,
            coalesce({{ named_bills('spelled') }}[1], other_measure) as measure,
            null::integer as year,
            case
                when other_measure is null then regexp_replace(spelled, '{{ bill_opening() }}{{ bill_pattern() }}', ' ')
                else ''
            end as rest
        from _spelled
    )
{%- endmacro %}


{#
    The same for any other legislature, whose `bills` say which numbers there are. Words in a number stand for their
    initials, so "Senate Bill No. 303" is SB303. People write SB 303 where the files have S303, and the reverse.
#}
{% macro read_other_bill(bills) -%}
    {%- set kind = '(?:house|senate|assembly|legislative|[hsal])(?:\\.? ?(?:joint|concurrent|constitutional|con|[jc]))?'
        ~ '(?:\\.? ?(?:bill|file|paper|resolution|res|memorial|document|amendment|[bfprmda]))?' -%}
    {%- set numbered = '(?:^|[\\s(,;/])(?:(\\d{4})[ -])?(' ~ kind ~ ')\\.? ?-?(?:no\\.? ?|number |#)?'
        ~ '(?:(\\d\\d|\\d{4})[a-z]?-)?0*(\\d+|\\b[a-z]{1,2}$)\\b(?:,? (?:of |\\()?((?:19|20)\\d\\d)\\b\\)?)?' -%}
    {#- Beside a number, these words only describe the bill. #}
    {%- set filler = '\\b(?:the|bill|(?:(?:house|senate|h|s)\\.? )?sub(?:stitute)?\\.?(?: for)?)\\b' -%}
    _spelled as (
        select
            regexp_replace(translate(lower(trim(text::varchar)), '–—‑', '---'), '\s+', ' ', 'g') as spelled,
            regexp_extract(spelled, '{{ numbered }}', ['year_before', 'kind', 'year_within', 'number', 'year_after'])
                as parts,
            regexp_replace(
                replace(regexp_replace(spelled, '{{ numbered }}', ' '), lower({{ legislature_name() }}), ' '),
                '{{ filler }}', ' ', 'g'
            ) as rest,
            upper(regexp_replace(
                regexp_replace(parts['kind'], '(?:(r)es(?:olution)?|(c)on(?:current|stitutional)?|([a-z])[a-z]{3,})\b', '\1\2\3', 'g'),
                '[^a-z]', '', 'g'
            )) as initials,
            [
                {{ bill_key('text::varchar') }}, initials || upper(parts['number']),
                rtrim(initials, 'B') || parts['number'], initials || 'B' || parts['number']
            ] as spellings
    ),

    _known as (
        select
            min(list_position(_spelled.spellings, known.bill_id)) as place
        from _spelled
        inner join {{ bills }} as known on list_contains(_spelled.spellings, known.bill_id)
    ),

    _read as (
        select
            -- "A 5" may open a phrase, and is a number only if there is such a bill or nothing else is asked.
            case
                when _known.place is not null then spellings[_known.place]
                when regexp_matches(parts['number'], '\d') and (length(initials) > 1 or trim(_spelled.rest) = '')
                    then spellings[2]
            end as measure,
            case
                when measure is not null and _known.place is distinct from 1
                    then try_cast(left(parts['year_before'] || parts['year_within'] || parts['year_after'], 4) as integer)
            end as year,
            case when measure is null then spelled when _known.place = 1 then '' else _spelled.rest end as rest
        from _spelled
        cross join _known
    )
{%- endmacro %}
