select
    congress,
    chamber,
    strftime(date, '%-d %b %Y') as day,
    bill_number,
    regexp_replace(coalesce(bill_title, description), '^(.{200}\S*)\s.+', '\1…', 's') as subject,
    yeas_needed + margin as yeas,
    yeas_needed,
    is_passed
from rollcalls
where is_final_vote and is_contested and is_passed is not null and margin is not null
-- A margin of 0 and one of -1 are both one vote from the other outcome.
qualify row_number() over (partition by congress, chamber order by abs(margin + 0.5) asc, rollnumber desc) <= 10
order by congress asc, chamber asc, abs(margin + 0.5) asc, rollnumber desc
