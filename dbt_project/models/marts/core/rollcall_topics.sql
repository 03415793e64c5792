select
    congress,
    chamber,
    rollnumber,
    scheme,
    topic,
    is_from_bill
from {{ ref('int_rollcall_topics') }}
