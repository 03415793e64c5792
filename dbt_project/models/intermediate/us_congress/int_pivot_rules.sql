with governments as (
    select * from {{ ref('int_governments') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

fits as (
    select * from {{ ref('int_linked_fit') }}
    where skip_reason is null
)

select
    congress,
    chamber,
    case labels.is_left when true then 'left' when false then 'right' end as president_side,
    -- Rule XXII, for legislation: adopted in March 1917, and eased in March 1975.
    case
        when chamber = 'Senate' and congress >= 94 then '3/5'
        when chamber = 'Senate' and congress >= 65 then '2/3'
    end as cloture_share,
    -- The amendment of March 1949 counted all senators, until January 1959. So does that of 1975.
    case
        when cloture_share is null then null
        when congress between 81 and 85 or congress >= 94 then 'all senators'
        else 'those voting'
    end as cloture_base
from governments
semi join fits using (congress, chamber)
left join labels on governments.president_party_code = labels.party_code
order by congress, chamber
