{% set is_vague = '(congress between 68 and 90)' if is_congress() else 'false' %}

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
    {{ position_of('cast_code') }} as position,
    case cast_code
        when 2 then 'paired yea'
        when 3 then 'announced yea'
        when 4 then 'announced nay'
        when 5 then 'paired nay'
        -- From the 68th Congress to the 90th, this code also covers most absences.
        when 7 then case when {{ is_vague }} then 'present or absent' else position end
        else position
    end as printed_position,
    cast_code in (1, 6, 8, 10) or (cast_code = 7 and not {{ is_vague }}) as is_attended
from {{ source('raw', 'votes') }}
where cast_code > 0
