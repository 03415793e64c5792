with all_votes as (
    select * from {{ ref('stg_votes') }}
),

legislators as (
    select * from {{ ref('int_members') }}
),

settings as (
    select * from {{ ref('stg_settings') }}
),

-- Only senators vote tactically, and only representatives for Speaker, so no vote is here twice.
special_votes as (
    select
        *,
        true as is_tactical
    from {{ ref('int_tactical_votes') }}
    union all by name
    select * from {{ ref('int_speaker_votes') }}
)

select
    congress,
    chamber,
    rollnumber,
    icpsr,
    cast_code,
    position,
    is_paired,
    prob,
    case when (select depth from settings) <> 'core' then is_tactical is true end as is_tactical,
    coalesce(speaker_choice, printed_position) as printed_position
from all_votes
semi join legislators using (congress, chamber, icpsr)
left join special_votes using (congress, chamber, rollnumber, icpsr)
