select
    congress,
    bill_id,
    step,
    date,
    chamber,
    action
from {{ ref('stg_bill_history') }}
order by congress, bill_id, step
