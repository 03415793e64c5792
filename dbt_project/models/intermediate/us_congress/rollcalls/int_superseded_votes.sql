{% set amendments = '(?:amendments?|amdts?|adts?)' %}
{% set named_amendment = '(house|senate) ' ~ amendments ~ ' to (?:the (?:house|senate) ' ~ amendments ~ ' to )*'
    ~ '(?:the )?(?:bill |joint resolution )?\\(?' ~ bill_pattern() | lower %}

with rollcalls as (
    select
        congress,
        chamber,
        rollnumber,
        records.date,
        records.bill_id,
        vote_types.likely_vote_type,
        vote_types.is_final_vote,
        outcomes.is_passed,
        lower(records.description) as description,
        -- Older roll calls have no question, and a resolution that concurs has it in its title.
        lower(concat_ws(
            ' ',
            records.question,
            records.official_question,
            case when records.question is null or records.measure <> records.bill_id then records.description end
        )) as motion
    from {{ ref('int_rollcall_records') }} as records
    inner join {{ ref('int_vote_types') }} as vote_types using (congress, chamber, rollnumber)
    left join {{ ref('int_outcomes') }} as outcomes using (congress, chamber, rollnumber)
),

-- As in a special rule, which can accept the Senate's text with no roll call on the bill itself.
mentions as (
    select
        * exclude (bill_id),
        unnest(regexp_extract_all(description, '{{ named_amendment }}')) as mention,
        {{ named_bills('mention') }}[1] as mentioned_bill
    from rollcalls
    where contains(description, 'e amendment')
),

-- Each roll call that shows a bill to have been changed, with the chamber that changed it.
changes as (
    select
        congress,
        chamber,
        rollnumber,
        date,
        bill_id,
        lower(chamber) as changed_by
    from rollcalls
    where
        is_passed and (
            likely_vote_type = 'amendment'
            or likely_vote_type = 'passage'
            and regexp_matches(motion, 'as amended|\bwith (\S+ ){0,3}{{ amendments }}\b')
        )

    union all

    select
        congress,
        chamber,
        rollnumber,
        date,
        bill_id,
        regexp_extract(motion, '(house|senate) {{ amendments }}\b', 1) as changed_by
    from rollcalls

    union all

    select
        congress,
        chamber,
        rollnumber,
        date,
        mentioned_bill as bill_id,
        split_part(mention, ' ', 1) as changed_by
    from mentions
),

reports as (
    select * from rollcalls
    where likely_vote_type = 'passage' and contains(motion, 'conference report')
),

final_votes as (
    select * from rollcalls
    where is_final_vote
),

-- A date cannot put two chambers' roll calls of one day in order.
amended as (
    select final_votes.*
    from final_votes
    semi join changes
        on
            final_votes.congress = changes.congress and final_votes.bill_id = changes.bill_id
            and changes.changed_by not in ('', lower(final_votes.chamber))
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

refilled as (
    select final_votes.*
    from final_votes
    semi join {{ history(ref('law_names')) }} as laws
        on
            final_votes.congress = laws.congress and final_votes.bill_id = laws.bill_id
            and final_votes.date < laws.first_date
),

superseded as (
    select * from amended
    union distinct
    select * from conferred
    union distinct
    select * from refilled
),

described as (
    select
        congress,
        count(distinct chamber) = 2 as has_both_chambers
    from rollcalls
    group by congress
)

select
    congress,
    chamber,
    rollnumber,
    case when superseded.is_final_vote then true when described.has_both_chambers then false end as is_superseded
from final_votes
inner join described using (congress)
left join superseded using (congress, chamber, rollnumber)
order by congress, chamber, rollnumber
