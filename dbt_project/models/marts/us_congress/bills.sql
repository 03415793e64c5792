with rollcalls as (
    select * from {{ ref('rollcalls') }}
    where bill_id is not null
),

titles as (
    select
        congress,
        bill_id,
        max(title) filter (where title_rank = 1) as title,
        string_agg(title, ' | ' order by title_rank) filter (where title_rank > 1) as other_titles
    from {{ ref('int_bill_titles') }}
    group by all
),

bills as (
    select
        congress,
        bill_id,
        count(*)::integer as rollcalls,
        min(date) as first_date,
        max(date) as last_date
    from rollcalls
    group by all
),

-- A vote on what the bill held before it took its title is no vote on that law.
final_votes as (
    select rollcalls.*
    from rollcalls
    left join titles using (congress, bill_id)
    where rollcalls.is_final_vote and rollcalls.bill_title is not distinct from titles.title
)

select
    bills.congress,
    bills.bill_id,
    titles.title,
    titles.other_titles,
    bills.rollcalls,
    bills.first_date,
    bills.last_date,
    {% for chamber in ('house', 'senate') %}
        {{ chamber }}.rollnumber as {{ chamber }}_rollnumber,
        {{ chamber }}.date as {{ chamber }}_date,
        {{ chamber }}.recorded_yeas as {{ chamber }}_yeas,
        {{ chamber }}.recorded_nays as {{ chamber }}_nays,
        {{ chamber }}.is_passed as is_passed_in_{{ chamber }},
    {% endfor %}
    house.is_superseded as is_superseded_in_house,
    senate.is_superseded as is_superseded_in_senate
from bills
left join titles using (congress, bill_id)
left join final_votes as house
    on bills.congress = house.congress and bills.bill_id = house.bill_id and house.chamber = 'House'
left join final_votes as senate
    on bills.congress = senate.congress and bills.bill_id = senate.bill_id and senate.chamber = 'Senate'
order by bills.congress, bills.bill_id
