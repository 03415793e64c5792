with settings as (
    select * from {{ ref('stg_settings') }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
    where not is_party
),

named as (
    select trim(unnest(string_split(independents, ','))) as label from settings
)

select
    label,
    exists (select 1 from labels where contains(lower(labels.party_name), named.label)) as is_found
from named
where label <> 'none'
