with loaded as (
    select
        * exclude (source_id, chamber),
        {{ bill_key('bill_number') }} as bill_id
    from {{ source('raw', 'bills') }}
    qualify row_number() over (
        partition by congress, bill_id order by last_action_date desc, bill_number asc, url asc
    ) = 1
),

listings as (
    select * from {{ source('raw', 'rollcall_bills') }}
    union all by name
    select * from {{ source('raw', 'other_rollcalls') }}
),

voted_on as (
    select
        congress,
        {{ bill_key('bill_number') }} as bill_id,
        min(bill_number) as bill_number,
        -- Descriptions that differ from vote to vote are of the votes, and not of the bill.
        case when min(vote_desc) = max(vote_desc) then min(vote_desc) end as title
    from listings
    where bill_number is not null
    group by all
)

select
    *,
    true as is_listed
from loaded
union all by name
select
    *,
    false as is_listed
from voted_on
anti join loaded using (congress, bill_id)
