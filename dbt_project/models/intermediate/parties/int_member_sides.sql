with voters as (
    select * from {{ ref('int_voters') }}
),

caucuses as (
    select
        *,
        caucus_party_code as party_code
    from {{ ref('int_caucuses') }}
    semi join voters using (congress, chamber, icpsr)
)

{{ party_sides('caucuses') }}
