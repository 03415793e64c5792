with records as (
    select * from {{ pending(ref('stg_rollcall_records')) }}
),

listed as (
    select * from {{ ref('stg_rollcall_bills') }}
),

bills as (
    select * from {{ pending(ref('int_bill_words'), ['congress']) }}
),

rollcalls as (
    select
        *,
        true as is_first_bill
    from records
    union all by name
    select
        records.* replace (
            listed.bill_id as bill_id, listed.bill_id as measure, listed.listed_as as bill_number,
            listed.description as description
        ),
        false as is_first_bill
    from records
    inner join listed using (congress, chamber, rollnumber)
    where not listed.is_first_bill
),

titles as (
    select
        *,
        {{ spaced_words('title') }} as words
    from {{ pending(ref('int_bill_titles'), ['congress']) }}
    union all by name
    select
        congress,
        bill_id,
        title,
        1 as title_rank,
        title_words as words
    from bills
    where title is not null
),

title_lists as (
    select
        congress,
        rollcalls.chamber,
        rollcalls.rollnumber,
        bill_id,
        arg_min(titles.title, titles.title_rank) as bill_title,
        list(titles.words order by titles.title_rank) as titles
    from rollcalls
    inner join titles using (congress, bill_id)
    where
        (titles.first_date is null or rollcalls.date >= titles.first_date)
        and (titles.dropped_date is null or rollcalls.date < titles.dropped_date)
    group by all
)

select
    congress,
    chamber,
    rollnumber,
    title_lists.bill_title,
    rollcalls.measure,
    rollcalls.bill_id,
    rollcalls.is_first_bill,
    concat(' ', array_to_string(rollcalls.named_bills, ' '), ' ') as named_bills,
    coalesce(title_lists.titles, []) as titles,
    concat_ws(
        '|',
        {{ spaced_words(
            "concat_ws(' ', question, official_question, description, nullif(detail, description), amendment_purpose)"
        ) }},
        array_to_string(title_lists.titles, '|'),
        bills.words
    ) as words
from rollcalls
left join title_lists using (congress, chamber, rollnumber, bill_id)
left join bills using (congress, bill_id)
order by congress, chamber, rollnumber, rollcalls.bill_id
