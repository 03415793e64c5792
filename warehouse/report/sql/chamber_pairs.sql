select
    icpsr_a,
    icpsr_b,
    contested_agreement as agreement
from agreement
where congress = getvariable('congress') and chamber = getvariable('chamber') and contested_agreement is not null
