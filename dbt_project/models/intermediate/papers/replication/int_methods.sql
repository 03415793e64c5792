with settings as (
    select * from {{ ref('stg_settings') }}
)

select
    'default' as method,
    lopsided_cutoff,
    count_paired_votes,
    include_delegates,
    min_votes,
    seed,
    0::double as self_agreement,
    null::integer as last_congress
from settings

union all

-- What gives Waugh et al.'s printed numbers, through the last House of Sinclair et al.
select
    'replication' as method,
    0.025 as lopsided_cutoff,
    true as count_paired_votes,
    false as include_delegates,
    1 as min_votes,
    seed,
    1 as self_agreement,
    110 as last_congress
from settings
