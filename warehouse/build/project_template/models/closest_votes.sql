-- An example: change it or delete it. ref() takes any table in the dictionary.
select
    congress,
    chamber,
    rollnumber,
    date,
    description,
    yeas,
    nays
from {{ ref('rollcalls') }}
where abs(yeas - nays) <= 1
