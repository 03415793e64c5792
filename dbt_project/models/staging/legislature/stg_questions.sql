{# dbt parses this as it is for Congress, and so would miss the other branch's refs. #}
-- depends_on: {{ ref('stg_worded_rollcalls') }}, {{ ref('stg_state_outcomes') }}
{% set amendments = amendments_pattern() %}

with records as (
    select * from {{ ref('stg_rollcall_records') }}
),

{% if is_congress() %}
    questions as (
        select
            congress,
            chamber,
            rollnumber,
            types.* exclude (congress, chamber, rollnumber, measure, bill_id),
            outcomes.* exclude (congress, chamber, rollnumber),
            case when outcomes.is_result_stated then 'result' else 'tally' end as outcome_source,
            records.question is not null or records.detail is not null as is_described,
            rollnumber as turn,
            false as is_on_item,
            -- Older roll calls have no question, and a resolution that concurs has it in its title.
            lower(concat_ws(
                ' ',
                records.question,
                records.official_question,
                case when records.question is null or records.measure <> records.bill_id then records.description end
            )) as wording,
            regexp_matches(wording, 'as amended|\bwith (\S+ ){0,3}{{ amendments }}\b') as is_amending,
            contains(wording, 'conference report') as is_on_report
        from records
        left join {{ ref('stg_congress_types') }} as types using (congress, chamber, rollnumber)
        left join {{ ref('stg_congress_outcomes') }} as outcomes using (congress, chamber, rollnumber)
    )
{% else %}
    questions as (
        select
            congress,
            chamber,
            rollnumber,
            -- A roll call that is said to have carried with more nays than yeas is described as some other vote.
            if(states.is_doubted and worded.is_carried, 'other', worded.vote_type) as vote_type,
            null::varchar as described_vote_type,
            if(states.is_doubted and worded.is_carried, 'other', worded.vote_type) as likely_vote_type,
            worded.vote_type = 'nomination' as is_nomination,
            case when worded.vote_type is not null then false end as is_suspension,
            coalesce(records.is_stated_passed, states.is_reported_passed) as is_reported_passed,
            states.majority,
            states.needed,
            states.sure_yeas,
            states.is_tie_lost,
            null::varchar as tie_break,
            coalesce(states.outcome_source, 'result') as outcome_source,
            worded.motion is not null as is_described,
            -- A source's ids need not follow the order of a day's votes.
            row_number() over (
                partition by congress, chamber
                order by records.date asc nulls first, worded.serial_number asc, worded.step asc, rollnumber asc
            ) as turn,
            regexp_matches(worded.wording, '\bitems?\b') as is_on_item,
            null::varchar as wording,
            regexp_matches(worded.wording, 'as am(ended)?\b') and not contains(worded.wording, 'as amended by the')
            or worded.motion = 'pass' and regexp_matches(worded.wording, 'by substitute|substitute passed')
                as is_amending,
            worded.motion = 'conference' as is_on_report
        from records
        left join {{ ref('stg_worded_rollcalls') }} as worded using (congress, chamber, rollnumber)
        left join {{ ref('stg_state_outcomes') }} as states using (congress, chamber, rollnumber)
    )
{% endif %}

select
    congress,
    chamber,
    rollnumber,
    records.date,
    records.measure,
    records.bill_id,
    records.recorded_yeas,
    records.recorded_nays,
    records.stated_majority,
    questions.* exclude (congress, chamber, rollnumber)
from records
inner join questions using (congress, chamber, rollnumber)
order by congress, chamber, rollnumber
