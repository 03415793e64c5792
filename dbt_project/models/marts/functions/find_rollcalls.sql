{% set has_words = "list_bool_and([true] || list_transform(_asked.words, lambda word: contains(%s, word)))" %}
{% set words = ref('int_rollcall_words') %}
{% set listed = ref('stg_rollcall_bills') %}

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

-- The chambers in which some roll call has no description, as runs such as "Senate 102-104".
_unsearched as materialized (
    select string_agg(run, ', ' order by gap_chamber, first_term) as places
    from (
        select
            gap_chamber,
            min(term) as first_term,
            concat(gap_chamber, ' ', min(term), case when count(*) > 1 then '-' || max(term) end) as run
        from (
            select
                gaps.chamber as gap_chamber,
                gaps.congress as term,
                gaps.congress - row_number() over (partition by gaps.chamber order by gaps.congress) as run_number
            from {{ ref('int_vote_coverage') }} as gaps
            where {{ in_scope('gaps') }} and not gaps.is_described
        ) as numbered
        group by gap_chamber, run_number
    ) as runs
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

_found as materialized (
    select
        _candidates.congress,
        _candidates.chamber,
        _candidates.rollnumber,
        _candidates.bill_id as matched_bill,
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
    {% if not is_congress() %}
        -- A vote that decided several bills is found once, under the one that fits best.
        qualify row_number() over (
            partition by _candidates.congress, _candidates.chamber, _candidates.rollnumber
            order by tier asc, has_phrase desc, _candidates.is_first_bill desc, matched_bill asc
        ) = 1
    {% endif %}
)

{% set problems -%}
    {{ needs_scope() }}
    when not exists (select 1 from _described)
        then concat('No descriptions are loaded for ', {{ scope_name() }}, '. Load its rollcalls file.')
    when not exists (select 1 from _found)
        then (
            select 'No description that is loaded fits ''' || text || ''', but descriptions are missing for ' || places
                || '. Load their rollcalls files, or name a congress and a chamber that have them.'
            from _unsearched
        )
{%- endset %}
{{ refuse(problems) }}

(
    select
        {% if is_congress() %}
            found.*,
        {% else %}
            found.* replace (
                _found.matched_bill as bill_id, coalesce(listed.listed_as, found.bill_number) as bill_number,
                coalesce(listed.description, found.description) as description
            ),
        {% endif %}
        ['number', 'title', 'description'][_found.tier] as matched_on,
        (select places from _unsearched) as unsearched
    from _found
    inner join {{ ref('rollcalls') }} as found using (congress, chamber, rollnumber)
    {% if not is_congress() %}
        left join {{ listed }} as listed
            on
                found.congress = listed.congress and found.chamber = listed.chamber
                and found.rollnumber = listed.rollnumber and _found.matched_bill = listed.bill_id
    {% endif %}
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
