select
    congress,
    chamber,
    count(attendance) > 0 as has_attendance
from {{ ref('int_seats') }}
group by all
order by congress, chamber
