select
    congress,
    chamber,
    direction in ('convention', 'arbitrary') as is_setting_unused
from {{ ref('int_linked_fit') }}
where skip_reason is null and exists (select 1 from {{ ref('int_named_left') }})
order by congress, chamber
