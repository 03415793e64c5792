select distinct
    congress,
    chamber,
    rollnumber,
    scheme,
    topic
from {{ source('raw', 'topics') }}
