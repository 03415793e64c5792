{% set amendments = amendments_pattern() %}
{% set named_amendment = '(house|senate) ' ~ amendments ~ ' to (?:the (?:house|senate) ' ~ amendments ~ ' to )*'
    ~ '(?:the )?(?:bill |joint resolution )?\\(?' ~ bill_pattern() | lower %}

-- As in a special rule, which can accept the Senate's text with no roll call on the bill itself.
with mentions as (
    select
        congress,
        chamber,
        rollnumber,
        date,
        unnest(regexp_extract_all(lower(description), '{{ named_amendment }}')) as mention
    from {{ ref('stg_rollcall_records') }}
    where {{ is_congress() }} and contains(lower(description), 'e amendment')
)

select
    * exclude (mention),
    {{ named_bills('mention') }}[1] as bill_id,
    split_part(mention, ' ', 1) as changed_by
from mentions

union all by name

select
    congress,
    chamber,
    rollnumber,
    date,
    bill_id,
    regexp_extract(wording, '(house|senate) {{ amendments }}\b', 1) as changed_by
from {{ ref('stg_questions') }}
where changed_by <> ''

union all by name

-- The bill was emptied and filled with another.
select
    congress,
    first_date as date,
    bill_id,
    'either' as changed_by
from {{ history(ref('law_names')) }}

union all by name

select
    congress,
    date,
    bill_id,
    lower(chamber) as changed_by
from {{ ref('stg_worded_steps') }}
where
    is_carried and not contains(sentence, 'title')
    and (motion = 'amend' or motion = 'pass' and regexp_matches(sentence, 'amended|with amendment|substitute'))

union all by name

-- A chamber takes the other's text or a conference's, in a roll call that the files may lack.
select
    congress,
    date,
    bill_id,
    case {{ chamber_role('chamber') }} when 'house' then 'senate' when 'senate' then 'house' end as changed_by
from {{ ref('stg_worded_steps') }}
where is_carried and motion in ('concur', 'conference') and len(tally) > 0
