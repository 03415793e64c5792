select
    congress,
    chamber,
    role,
    icpsr,
    probability as chance
from pivots
qualify row_number() over (partition by congress, chamber, role order by probability desc, icpsr asc) = 1
order by congress asc, chamber asc, role = 'median' desc, role asc
