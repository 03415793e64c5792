select
    congress,
    chamber,
    session,
    clerk_rollnumber,
    trim(type) as question,
    question as full_question,
    coalesce(amendment_purpose, amendment_author, nomination_title, subject) as description,
    amendment_purpose,
    upper(bill_type) || bill_number as bill_number,
    nullif(bill_title, 'No short title on file') as bill_title,
    result,
    case when requires in ('1/2', '3/5', '2/3') then requires end as majority_required,
    lower(vice_president) as vice_president_position,
    source_url
from {{ source('raw', 'official_rollcalls') }}
