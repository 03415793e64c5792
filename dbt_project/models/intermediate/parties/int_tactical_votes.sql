{#
    Where only someone on the winning side may move to reconsider, the majority's leader changes a yea
    to a nay on a motion that is about to fail. The files name no leader. The habit gives them away:
    a rebel stands alone on other votes too, or on one matter only, and a leader does neither.
#}

with rollcalls as (
    select * from {{ pending(ref('stg_rollcalls')) }}
    qualify count(defeat_share) over (partition by congress, chamber) > 0
),

majorities as (
    select
        congress,
        chamber,
        majority_party_code as party_code
    from {{ ref('int_majorities') }}
),

party_tallies as (
    select * from {{ ref('int_party_tallies') }}
),

caucuses as (
    select
        congress,
        chamber,
        icpsr,
        caucus_party_code as party_code
    from {{ ref('int_caucuses') }}
),

votes as (
    select * from {{ ref('stg_votes') }}
    semi join rollcalls using (congress, chamber)
    where not is_paired
),

party_lines as (
    select
        congress,
        chamber,
        rollnumber,
        party_code,
        coalesce(rollcalls.bill_number, rollnumber::varchar) as matter,
        party_tallies.is_yea as is_party_yea,
        greatest(1, least(yeas, nays)) as dissenters,
        coalesce(yeas / (yeas + nays) >= rollcalls.defeat_share, false) as is_defeat
    from party_tallies
    semi join majorities using (congress, chamber, party_code)
    inner join rollcalls using (congress, chamber, rollnumber)
),

dissents as (
    select
        congress,
        chamber,
        rollnumber,
        icpsr,
        matter,
        is_defeat,
        (1 / dissenters)::decimal(18, 15) as loneliness
    from votes
    inner join party_lines using (congress, chamber, rollnumber)
    semi join caucuses using (congress, chamber, icpsr, party_code)
    where votes.is_yea <> party_lines.is_party_yea
),

habits as (
    select
        congress,
        chamber,
        icpsr,
        count(distinct matter) filter (where is_defeat) as matters,
        sum(case when is_defeat then loneliness else 0 end) as in_defeats,
        sum(loneliness) - in_defeats as elsewhere
    from dissents
    group by congress, chamber, icpsr
),

leaders as (
    select * from habits
    where matters >= 2 and in_defeats >= greatest(1, elsewhere)
    qualify row_number() over (partition by congress, chamber order by in_defeats - 2 * elsewhere desc, icpsr asc) = 1
)

select
    congress,
    chamber,
    rollnumber,
    icpsr
from dissents
semi join leaders using (congress, chamber, icpsr)
where is_defeat
order by all
