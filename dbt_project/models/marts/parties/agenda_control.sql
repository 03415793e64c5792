with party_rolls as (
    select * from {{ ref('int_party_rolls') }}
    where not is_before_takeover
),

labels as (
    select * from {{ ref('stg_party_labels') }}
    where is_party
),

-- Most suspensions of the rules name post offices, and their number would swamp the rates.
counted as (
    select
        congress,
        chamber,
        party_code,
        is_majority,
        count(*) filter (where not is_suspension)::integer as passage_votes,
        count(*) filter (where not is_suspension and is_win)::integer as wins,
        count(*) filter (where not is_suspension and is_roll)::integer as rolls,
        count(*) filter (where is_suspension and is_roll)::integer as suspension_rolls,
        string_agg(distinct bill_id, ', ' order by bill_id) filter (where is_roll and is_majority) as rolled_bills
    from party_rolls
    group by all
)

select
    counted.congress,
    counted.chamber,
    party_code,
    labels.party_name,
    counted.is_majority,
    counted.passage_votes,
    counted.wins,
    counted.wins / nullif(counted.passage_votes, 0) as win_rate,
    counted.rolls,
    counted.rolls / nullif(counted.passage_votes, 0) as roll_rate,
    counted.suspension_rolls,
    counted.rolled_bills
from counted
inner join labels using (party_code)
order by counted.congress, counted.chamber, party_code
