select
    congress,
    chamber,
    rollnumber,
    icpsr,
    cast_code,
    prob,
    cast_code between 2 and 5 as is_paired,
    case
        when cast_code <= 3 then true
        when cast_code <= 6 then false
    end as is_yea,
    case
        when cast_code <= 3 then 'yea'
        when cast_code <= 6 then 'nay'
        when cast_code <= 8 then 'present'
        else 'absent'
    end as position
from {{ source('raw', 'votes') }}
where cast_code > 0
