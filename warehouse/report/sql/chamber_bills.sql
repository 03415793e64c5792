with decided as (
    select
        *,
        -- A margin of 0 and one of -1 are both one vote from the other outcome. Without one, half the lead stands in.
        abs(coalesce(margin + 0.5, (recorded_yeas - recorded_nays) / 2)) as distance
    from rollcalls
    where is_final_vote and is_contested and is_passed is not null and (margin is not null or majority_required = '1/2')
)

select
    congress,
    chamber,
    strftime(date, '%-d %b %Y') as day,
    bill_number,
    regexp_replace(coalesce(bill_title, description), '^(.{200}\S*)\s.+', '\1…', 's') as subject,
    coalesce(yeas_needed + margin, recorded_yeas) as yeas,
    yeas_needed,
    is_passed
from decided
qualify row_number() over (partition by congress, chamber order by distance asc, rollnumber desc) <= 10
order by congress asc, chamber asc, distance asc, rollnumber desc
