{% set chambers = ('house', 'senate') %}

with listed as (
    select * from {{ ref('stg_bills') }}
),

votes as (
    select
        bill_votes.*,
        rollcalls.date,
        rollcalls.recorded_yeas,
        rollcalls.recorded_nays,
        rollcalls.is_passed,
        rollcalls.bill_title
    from {{ ref('int_bill_votes') }} as bill_votes
    inner join {{ ref('rollcalls') }} as rollcalls using (congress, chamber, rollnumber)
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

voted as (
    select
        congress,
        bill_id,
        count(*)::integer as rollcalls,
        min(votes.date) as first_date,
        max(votes.date) as last_date,
        -- A vote on what the bill held before it took its title is no vote on that law.
    {% for chamber in chambers %}
        max(votes) filter (
            where votes.chamber_role = '{{ chamber }}' and votes.is_final_vote
            and (titles.title is null or votes.bill_title = titles.title)
        ) as {{ chamber }},
        max(votes) filter (where votes.chamber_role = '{{ chamber }}' and votes.is_last_override)
            as {{ chamber }}_override{{ ',' if not loop.last }}
    {% endfor %}
    from votes
    left join titles using (congress, bill_id)
    group by congress, bill_id
)

select
    congress,
    bill_id,
    coalesce(listed.title, titles.title) as title,
    titles.other_titles,
    coalesce(voted.rollcalls, 0) as rollcalls,
    voted.first_date,
    voted.last_date,
    {% for chamber in chambers %}
        voted.{{ chamber }}.rollnumber as {{ chamber }}_rollnumber,
        voted.{{ chamber }}.date as {{ chamber }}_date,
        voted.{{ chamber }}.recorded_yeas as {{ chamber }}_yeas,
        voted.{{ chamber }}.recorded_nays as {{ chamber }}_nays,
        voted.{{ chamber }}.is_passed as is_passed_in_{{ chamber }},
    {% endfor %}
    {% for chamber in chambers %}
        voted.{{ chamber }}.is_superseded as is_superseded_in_{{ chamber }},
    {% endfor %}
    listed.status,
    listed.last_action,
    listed.last_action_date,
    {% for chamber in chambers %}
        voted.{{ chamber }}_override.rollnumber as {{ chamber }}_override_rollnumber,
        voted.{{ chamber }}_override.recorded_yeas as {{ chamber }}_override_yeas,
        voted.{{ chamber }}_override.recorded_nays as {{ chamber }}_override_nays,
        voted.{{ chamber }}_override.is_passed as is_overridden_in_{{ chamber }},
    {% endfor %}
    listed.summary,
    listed.url,
    listed.official_url
from voted
full join listed using (congress, bill_id)
left join titles using (congress, bill_id)
order by congress, bill_id
