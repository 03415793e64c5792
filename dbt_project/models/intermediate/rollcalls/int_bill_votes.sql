with votes as (
    select
        questions.* exclude (bill_id),
        bills.bill_id,
        bills.is_first_bill,
        bills.chamber_role,
        outcomes.is_passed,
        case
            when questions.is_described
                then questions.turn = max(if(questions.likely_vote_type = 'passage', questions.turn, 0)) over bill
        end as is_final_vote,
        questions.turn = max(
            if(questions.likely_vote_type = 'veto_override' and not questions.is_on_item, questions.turn, 0)
        ) over bill as is_last_override
    from {{ ref('stg_rollcall_bills') }} as bills
    inner join {{ ref('stg_questions') }} as questions using (congress, chamber, rollnumber)
    left join {{ ref('int_outcomes') }} as outcomes using (congress, chamber, rollnumber)
    window bill as (partition by congress, chamber, bills.bill_id)
),

changes as (
    select * from {{ ref('stg_bill_changes') }}

    union all by name

    select
        congress,
        chamber,
        rollnumber,
        date,
        bill_id,
        lower(chamber) as changed_by
    from votes
    where is_passed and (likely_vote_type = 'amendment' or likely_vote_type = 'passage' and is_amending)
),

-- A chamber that recedes gives up the changes that it has made.
receded as (
    select * from {{ ref('stg_worded_steps') }}
    where is_carried and regexp_matches(sentence, '\brecede') and not regexp_matches(sentence, 'in part|with .*amend')
),

lasting as (
    select changes.*
    from changes
    anti join receded
        on
            changes.congress = receded.congress and changes.bill_id = receded.bill_id
            and changes.changed_by = lower(receded.chamber) and changes.date <= receded.date
),

reports as (
    select * from votes
    where likely_vote_type = 'passage' and is_on_report
),

final_votes as (
    select * from votes
    where is_final_vote
),

-- A date cannot put two chambers' roll calls of one day in order.
amended as (
    select final_votes.*
    from final_votes
    semi join lasting as changes
        on
            final_votes.congress = changes.congress and final_votes.bill_id = changes.bill_id
            and changes.changed_by <> lower(final_votes.chamber)
            and if(
                final_votes.chamber = changes.chamber,
                final_votes.rollnumber < changes.rollnumber, final_votes.date < changes.date
            )
),

-- The other chamber agreed to a conference's text, which this one took without a roll call, if at all.
conferred as (
    select final_votes.*
    from final_votes
    anti join reports as own using (congress, chamber, bill_id)
    semi join reports
        on
            final_votes.congress = reports.congress and final_votes.bill_id = reports.bill_id
            and final_votes.date < reports.date and reports.is_passed
),

superseded as (
    select * from amended
    union distinct
    select * from conferred
),

described as (
    select
        congress,
        count(distinct chamber) > 1 as has_both_chambers
    from {{ ref('stg_questions') }}
    group by congress
)

select
    congress,
    chamber,
    rollnumber,
    bill_id,
    votes.is_first_bill,
    votes.chamber_role,
    votes.is_final_vote,
    votes.is_last_override,
    case
        when superseded.is_final_vote then true
        when votes.is_final_vote and described.has_both_chambers then false
    end as is_superseded
from votes
inner join described using (congress)
left join superseded using (congress, chamber, rollnumber, bill_id)
order by congress, chamber, rollnumber, bill_id
