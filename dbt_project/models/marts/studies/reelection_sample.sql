select * from {{ ref('int_reelection_sample') }}
