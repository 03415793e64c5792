{% set words = ref('int_rollcall_words') %}
{% set bills = ref('int_bill_words') %}
{% set listed = ref('stg_rollcall_bills') %}
{% set bill_votes = ref('int_bill_votes') %}
{% set others = ref('other_rollcalls') %}
{% set gaps = ref('int_record_gaps') %}
{% set terms = ref('stg_terms') %}

with {{ read_federal_bill() if is_congress() else read_other_bill(bills) }},

_asked as materialized (
    select
        _read.measure,
        _read.year,
        nullif(regexp_extract(trim(text::varchar), '^#?0*(\d+)$', 1), '') as number,
        {{ spaced_words('_read.rest') }} as phrase,
        regexp_extract_all({{ spaced_words("regexp_replace(_read.rest, '(\\w)[''’]s\\b', '\\1', 'g')") }}, '\S+')
            as typed_words,
        -- The name of an act is taken as it is written.
        list_transform(typed_words, lambda word: case
            when regexp_matches(phrase, ' act (of \d+ )?$') then [' ' || word || ' ']
            else {{ word_forms('word') }}
        end) as words,
        list_aggregate(list_transform(typed_words, lambda word: (length(word), word)), 'max')[2] as longest_word,
        -- Every form of the longest word begins so.
        ' ' || left(longest_word, greatest(1, length(longest_word) - 3)) as stem
    from _read
),

{% if not is_congress() %}
    -- A number such as SB23-303 carries its year.
    _terms as materialized (
        select
            terms.congress as term,
            terms.label
        from {{ terms }} as terms
        cross join _asked
        where
            (congress is null or terms.congress = {{ term_number() }})
            and (
                _asked.year is null
                or _asked.year % 100 in (terms.start_year % 100, year(terms.end_date - 1) % 100)
            )
            -- SB23B-001 is of a special session, and SB23-001 of the regular one.
            and (terms.is_special or not regexp_matches(lower(text::varchar), '\d\d[b-z][-–]\d'))
            and not (terms.is_special and congress is null and regexp_matches(text::varchar, '[a-zA-Z ]\d\d[-–]\d{3}'))
    ),

    _bills as materialized (
        select
            bills.*,
            _terms.label,
            case
                when _asked.measure is not null or _asked.number is not null then 1
                when {{ has_words('bills.title_words') }} then 2
                else 3
            end as tier
        from {{ bills }} as bills
        inner join _terms on bills.congress = _terms.term
        cross join _asked
        where
            ltrim(bills.bill_id, 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') = _asked.number
            or coalesce(bills.bill_id = _asked.measure, contains(bills.words, _asked.stem))
            and _asked.number is null and {{ has_words('bills.words') }}
    ),
{% endif %}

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
    {% if not is_congress() %}
        semi join _terms on _described.congress = _terms.term
    {% endif %}
    where
        is_numbered or case
            when _asked.measure is null then contains(_described.words, _asked.stem)
            else {{ is_congress() }} and contains(_described.named_bills, ' ' || _asked.measure || ' ')
        end
),

_found as materialized (
    select
        _candidates.congress,
        _candidates.chamber,
        _candidates.rollnumber,
        _candidates.bill_id as matched_bill,
        _candidates.bill_title as matched_title,
        contains(_candidates.words, _asked.phrase) as has_phrase,
        list_min(list_transform(
            list_filter(_candidates.titles, lambda title: {{ has_words('title') }}), lambda title: length(title)
        )) as title_length,
        case
            when _candidates.is_numbered then 1
            when _asked.measure is null and title_length is not null then 2
            else 3
        end as tier
    from _candidates
    cross join _asked
    where (_candidates.is_numbered and _asked.number is not null) or {{ has_words('_candidates.words') }}
    {% if not is_congress() %}
        -- A vote that decided several bills is found once, under the one that fits best.
        qualify row_number() over (
            partition by _candidates.congress, _candidates.chamber, _candidates.rollnumber
            order by tier asc, has_phrase desc, _candidates.is_first_bill desc, matched_bill asc
        ) = 1
    {% endif %}
),

_answer as (
    select
        {% if is_congress() %}
            found.*,
        {% else %}
            found.* replace (
                _found.matched_bill as bill_id, _found.matched_title as bill_title,
                coalesce(listed.listed_as, found.bill_number) as bill_number,  -- noqa: RF01
                coalesce(listed.description, found.description) as description,  -- noqa: RF01
                coalesce(bill_votes.is_final_vote, found.is_final_vote) as is_final_vote,  -- noqa: RF01
                bill_votes.is_superseded as is_superseded  -- noqa: RF01
            ),
        {% endif %}
        'floor' as kind,
        _found.tier,
        _found.has_phrase,
        _found.title_length
    from _found
    inner join {{ ref('rollcalls') }} as found using (congress, chamber, rollnumber)
    {% if not is_congress() %}
        {% for name, relation in (('listed', listed), ('bill_votes', bill_votes)) %}
            left join {{ relation }} as {{ name }}
                on
                    found.congress = {{ name }}.congress and found.chamber = {{ name }}.chamber
                    and found.rollnumber = {{ name }}.rollnumber and _found.matched_bill = {{ name }}.bill_id
        {% endfor %}

        union all by name

        select
            others.*,
            _bills.title as bill_title,
            false as is_final_vote,
            others.kind not in ('unrecorded', 'partial') as has_votes,
            _bills.tier
        from {{ others }} as others
        inner join _bills on others.congress = _bills.congress and others.bill_id = _bills.bill_id
        where committees and {{ in_scope('others') }}
    {% endif %}
)

{% set problems -%}
    {{ needs_scope() }}
    when not exists (select 1 from _described)
        then concat('No descriptions are loaded for ', {{ scope_name() }}, '. Load its rollcalls file.')
    when exists (select 1 from _found) then null
    {% if not is_congress() %}
        when committees and exists (select 1 from _answer) then null
        when exists (select 1 from _candidates where _candidates.is_numbered)
            then (
                select concat(
                    'No roll call on ', _asked.measure, ' has the words ''', trim(_asked.phrase),
                    '''. Give the number of one bill alone.'
                )
                from _asked
            )
        when exists (select 1 from _bills)
            then (
                select concat(
                    _bills.bill_id, ' of the ', _bills.label, ' ("' || left(_bills.title, 100) || '")',
                    case
                        when list_has_any(_bills.counted_in, case
                            when chamber is null then _bills.counted_in else [lower(chamber::varchar)]
                        end) then ' has a floor vote in its history, but the files have no roll call for it'
                        else ' had no recorded floor vote'
                    end,
                    ' in the ' || {{ chamber_name('chamber') }}, '.',
                    ' Its status is ' || _bills.status || '.',
                    ' Its last action was "' || _bills.last_action || '"' || coalesce(', on ' || _bills.last_action_date, '')
                    || '.',
                    ' In all, ' || nullif(count(*) over (), 1) || ' such bills fit.',
                    case
                        when not committees and exists (
                            select 1 from {{ others }} as others
                            where others.congress = _bills.congress and others.bill_id = _bills.bill_id
                        ) then ' Add committees := true for its other votes.'
                    end,
                    ' See the table bills.'
                )
                from _bills
                order by _bills.tier asc, _bills.congress desc, _bills.bill_id asc
                limit 1
            )
        when not exists (select 1 from _terms)
            then concat('The session of ''', text, ''' is not among those asked for and loaded. See the table terms.')
        when exists (
            select 1 from {{ gaps }} as gaps
            where {{ in_scope('gaps') }} and gaps.is_state and not gaps.has_history
        )
            then concat(
                'No roll call fits ''', text, ''', but bills that had no vote may not be loaded. ',
                'Load the session''s zip again, with its bills.csv and history.csv.'
            )
    {% endif %}
    else (
        select 'No description that is loaded fits ''' || text || ''', but descriptions are missing for ' || places
            || '. Load their rollcalls files, or name a congress and a chamber that have them.'
        from _unsearched
    )
{%- endset %}
{{ refuse(problems) }}

(
    select
        _answer.* exclude (kind, tier, has_phrase, title_length),
        ['number', 'title', 'description'][_answer.tier] as matched_on,
        (select places from _unsearched) as unsearched,
        _answer.kind
    from _answer
    order by
        _answer.tier asc,
        _answer.is_final_vote desc,
        _answer.tier > 1 and _answer.has_phrase desc,
        -- The shortest title with all the words is the likeliest to be the one meant.
        case when _answer.tier = 2 then _answer.title_length end asc,
        _answer.congress desc,
        _answer.tier = 2 and _answer.vote_type is not distinct from 'passage' desc,
        _answer.date desc, _answer.chamber asc, _answer.rollnumber desc, _answer.rollcall_id desc
)
