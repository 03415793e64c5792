with tallies as (
    select * from {{ ref('int_party_tallies') }}
),

-- A lean is 1 for yea, -1 for nay, 0 for a tie, and null when nobody in the group voted.
leans as (
    select
        congress,
        chamber,
        rollnumber,
        max(sign(yeas - nays)) filter (where party_code = 200) as republican,
        max(sign(southern_yeas - southern_nays)) filter (
            where party_code = 100 and southern_yeas + southern_nays > 0
        ) as southern_democratic,
        max(sign(yeas - southern_yeas - nays + southern_nays)) filter (
            where party_code = 100 and yeas + nays > southern_yeas + southern_nays
        ) as northern_democratic
    from tallies
    group by all
)

select
    congress,
    chamber,
    rollnumber,
    abs(republican + southern_democratic - northern_democratic) = 3 as is_conservative_coalition
from leans
order by congress, chamber, rollnumber
