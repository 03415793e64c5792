select
    congress,
    chamber,
    role,
    person_id,
    probability as chance
from pivots
window likeliest_first as (partition by congress, chamber, role order by probability desc, person_id asc)
-- Up to three people, or fewer if together they are all but certain.
qualify row_number() over likeliest_first <= 3 and sum(probability) over likeliest_first - probability < 0.95
order by congress asc, chamber asc, role = 'median' desc, role asc, chance desc, person_id asc
