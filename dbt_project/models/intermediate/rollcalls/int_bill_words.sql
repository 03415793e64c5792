select
    congress,
    bill_id,
    title,
    status,
    last_action,
    last_action_date,
    {{ spaced_words("coalesce(title, '')") }} as title_words,
    concat(title_words, '|', {{ spaced_words('summary') }}) as words
from {{ ref('stg_bills') }}
order by congress, bill_id
