with _wanted as materialized (
    select distinct trim(unnest(texts::varchar[])) as wanted
),

_seats as materialized (
    select
        seats.person_id,
        seats.icpsr
    from {{ ref('int_members') }} as seats
    where {{ in_scope('seats') }}
),

_by_id as materialized (
    select
        _wanted.wanted,
        _seats.person_id,
        null::integer as icpsr
    from _wanted
    inner join _seats on upper(_wanted.wanted) = upper(_seats.person_id)
    union distinct
    select
        _wanted.wanted,
        _seats.person_id,
        _seats.icpsr
    from _wanted
    inner join _seats on try_cast(_wanted.wanted as double) = _seats.icpsr
    -- Where a source numbers its people, the number names the person, under whatever ids they held.
    where _wanted.wanted not in (select named.person_id from _seats as named)
),

_words as (
    select
        wanted,
        regexp_replace(wanted, '^(sen|senator|rep|representative)\.? +', '', 'i') as untitled,
        {{ search_words('untitled') }} as wanted_words,
        len(wanted_words) as word_count,
        unnest(wanted_words) as word
    from _wanted
    anti join _by_id using (wanted)
),

_spellings as materialized (
    select
        *,
        -- A single letter is an initial.
        case when len(word) = 1 then ' ' else '' end || word as part,
        ' ' || lower({{ formal_names('[upper(word)]') }}[1]) || ' ' as formal
    from _words
),

_names as (
    select known.*
    from {{ ref('int_person_names') }} as known
    semi join _seats using (person_id)
)

select
    *,
    true as is_whole
from _by_id

union all

select
    _spellings.wanted,
    _names.person_id,
    null as icpsr,
    bool_and(contains(_names.words, ' ' || _spellings.word || ' ')) as is_whole
from _spellings
inner join _names on contains(_names.words, _spellings.part) or contains(_names.words, _spellings.formal)
group by _spellings.wanted, _spellings.word_count, _names.person_id
having count(*) = _spellings.word_count
