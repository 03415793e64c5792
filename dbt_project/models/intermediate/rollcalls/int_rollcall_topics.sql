with rollcalls as (
    select * from {{ ref('int_rollcalls') }}
),

tags as (
    select distinct topics.* exclude (source_id)
    from {{ source('raw', 'topics') }} as topics
    semi join rollcalls using (congress, chamber, rollnumber)
),

vote_types as (
    select * from {{ ref('int_vote_types') }}
),

-- An amendment's topic is not the bill's, except that the Congressional Research Service tags only bills.
bill_topics as (
    select distinct
        congress,
        vote_types.bill_id,
        tags.scheme,
        tags.topic
    from tags
    inner join vote_types using (congress, chamber, rollnumber)
    where vote_types.likely_vote_type in ('passage', 'veto_override', 'cloture') or starts_with(tags.scheme, 'crs_')
),

inherited as (
    select
        congress,
        chamber,
        rollnumber,
        scheme,
        bill_topics.topic
    from vote_types
    inner join bill_topics using (congress, bill_id)
    anti join tags using (congress, chamber, rollnumber, scheme)
)

select
    *,
    false as is_from_bill
from tags
union all by name
select
    *,
    true as is_from_bill
from inherited
order by congress, chamber, rollnumber, scheme, topic
