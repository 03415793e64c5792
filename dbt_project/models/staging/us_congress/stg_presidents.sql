with members as (
    select * from {{ source('raw', 'members') }}
),

votes as (
    select * from {{ ref('stg_votes') }}
),

identities as (
    select * from {{ ref('stg_identities') }}
),

presidencies as (
    select * from {{ history(ref('presidencies')) }}
),

labels as (
    select * from {{ ref('stg_party_labels') }}
),

terms as (
    select * from {{ ref('stg_terms') }}
    semi join members using (congress)
),

curated as (
    select
        terms.congress,
        presidencies.*,
        terms.start_date + 365 between presidencies.start_date and presidencies.end_date
            as served_most
    from terms
    inner join presidencies
        on terms.end_date > presidencies.start_date and terms.start_date < presidencies.end_date
),

listed as (
    select
        members.congress,
        members.icpsr,
        identities.name,
        members.party_code
    from members
    inner join identities using (icpsr)
    where members.chamber = 'President'
),

position_counts as (
    select
        congress,
        icpsr,
        count(*)::integer as positions
    from votes
    semi join listed using (congress, icpsr)
    where is_yea is not null
    group by all
),

presidents as (
    select
        congress,
        icpsr,
        curated.start_date,
        curated.end_date,
        coalesce(curated.name, listed.name) as name,
        coalesce(curated.party_code, listed.party_code) as party_code,
        coalesce(curated.served_most, true) as is_candidate,
        coalesce(position_counts.positions, 0) as positions
    from curated
    full join listed using (congress, icpsr)
    left join position_counts using (congress, icpsr)
)

select
    presidents.congress,
    presidents.icpsr,
    presidents.name,
    presidents.party_code,
    labels.party_name,
    presidents.start_date,
    presidents.end_date,
    presidents.positions,
    -- Past the curated terms, whoever took the most positions served the longest.
    presidents.is_candidate and row_number() over (
        partition by presidents.congress
        order by presidents.is_candidate desc, presidents.positions desc, presidents.icpsr desc
    ) = 1 as is_main_president
from presidents
left join labels using (party_code)
order by presidents.congress, presidents.start_date, presidents.icpsr
