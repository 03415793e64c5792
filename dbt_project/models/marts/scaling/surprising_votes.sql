with votes as (
    select * from {{ ref('int_counted_votes') }}
    where is_yea is not null
),

scores as (
    select * from {{ ref('ideology_scores') }}
),

cutting_lines as (
    select * from {{ ref('cutting_lines') }}
),

rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
),

tactical_votes as (
    select * from {{ ref('int_tactical_votes') }}
),

errors as (
    select
        congress,
        chamber,
        icpsr,
        rollnumber,
        scores.person_id,
        scores.name,
        scores.party_name,
        scores.state,
        scores.off_axis_rate,
        votes.printed_position,
        case when votes.is_yea then 1 else -1 end
        * (cutting_lines.intercept + cutting_lines.slope * scores.score) as log_odds
    from votes
    inner join scores using (congress, chamber, icpsr)
    inner join cutting_lines using (congress, chamber, rollnumber)
    anti join tactical_votes using (congress, chamber, rollnumber, icpsr)
    where log_odds < 0
),

ranked as (
    select
        *,
        -- With the name among the keys, a filter on it is applied before the votes are read.
        row_number() over (
            partition by congress, chamber, person_id, name order by log_odds, rollnumber
        )::integer as surprise_rank
    from errors
)

select
    congress,
    chamber,
    ranked.icpsr,
    ranked.person_id,
    ranked.name,
    ranked.party_name,
    ranked.state,
    ranked.surprise_rank,
    rollnumber,
    ranked.printed_position as position,
    ranked.off_axis_rate / 2 + (1 - ranked.off_axis_rate) / (1 + exp(-ranked.log_odds)) as probability,
    rollcalls.date,
    rollcalls.bill_number,
    rollcalls.question,
    rollcalls.description
from ranked
left join rollcalls using (congress, chamber, rollnumber)
where ranked.surprise_rank <= 10
