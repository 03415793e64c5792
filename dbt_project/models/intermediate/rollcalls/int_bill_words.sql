with counted as (
    select
        congress,
        bill_id,
        list(distinct lower(chamber)) as counted_in
    from {{ ref('stg_worded_steps') }}
    where vote_type is not null and (len(tally) > 0 or serial_number is not null)
    group by all
)

select
    congress,
    bill_id,
    title,
    status,
    last_action,
    last_action_date,
    -- The chambers in which the history gives the numbers of a floor vote.
    coalesce(counted.counted_in, []) as counted_in,
    {{ spaced_words("coalesce(title, '')") }} as title_words,
    concat(title_words, '|', {{ spaced_words('summary') }}) as words
from {{ ref('stg_bills') }}
left join counted using (congress, bill_id)
order by congress, bill_id
