select
    congress,
    {{ bill_key('bill_number') }} as bill_id,
    (row_number() over (partition by congress, bill_id order by bill_number, step, date, action))::integer as step,
    date,
    acting_chamber as chamber,
    action
from {{ source('raw', 'bill_history') }}
