{% set numbers_alone = '(roll|call|record|vote|yeas?|ayes?|nays?|noes|excused|absent|not voting|rv|[^a-z])*' %}

with history as (
    select
        *,
        lower(action) as said
    from {{ ref('stg_bill_history') }}
),

motions as (
    select * from {{ ref('stg_motions') }}
),

-- A step that gives only a roll call's numbers is the vote on the step before it.
told as (
    select
        *,
        case
            when regexp_full_match(said, '{{ numbers_alone }}')
                then lag(said) over (partition by congress, bill_id, date order by step)
            else said
        end as sentence
    from history
),

-- Histories repeat a few thousand sentences, so each is read once.
sentences as (
    select
        sentence,
        {{ motion_words('sentence') }} as words,
        {{ fitting_motions('words') }} as places,
        {{ stated_outcome('words') }} as is_carried,
        regexp_matches(
            regexp_replace(
                words, 'committee of the whole|(conference|to|from) committee|committee (sub|amend)|- committee',
                ' ', 'g'
            ),
            'committee|caucus|\breported\b'
        ) as is_off_floor
    from (select distinct sentence from told) as distinct_sentences
)

select
    told.congress,
    told.bill_id,
    told.step,
    told.date,
    -- What a chamber does with the other's amendments may be filed under the other.
    coalesce(nullif(regexp_extract(told.said, '^(house|senate) considered', 1), ''), told.chamber) as chamber,
    told.sentence,
    sentences.places,
    motions.place,
    motions.motion,
    motions.vote_type,
    case
        when sentences.is_carried is not null then sentences.is_carried
        -- In a history, the past tense alone says that it was done.
        when regexp_matches(told.sentence, '^\w+ (engrossed|tabled|reconsidered|taken from (the )?table)$') then true
    end as is_carried,
    {{ stated_tally('told.said') }} as tally,
    {{ stated_serial('told.said') }} as serial_number
from told
inner join sentences using (sentence)
left join motions on sentences.places[1] = motions.place
where not sentences.is_off_floor and (motions.place is not null or sentences.is_carried is not null)
