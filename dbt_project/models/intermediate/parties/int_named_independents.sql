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
    (select bool_or(contains(lower(labels.party_name), named.label)) from labels) is true as is_found
from named
where label <> 'none'
