with rollcalls as (
    select * from {{ ref('int_rollcall_records') }}
),

texts as (
    select
        congress,
        chamber,
        rollnumber,
        measure,
        bill_id,
        lower(question) as question,
        lower(result) as result,
        lower(description) as subject,
        lower(detail) as detail,
        -- Later clauses describe the measure, so only the opening says what was put to the vote.
        lower(left(detail, 90)) as opening,
        -- Of the Senate's bare motions, one that is agreed to and ends its work on a bill is a motion to concur.
        bill_id is not null and not regexp_matches(bill_id, '^[HS]RES')
        and rollnumber = max(rollnumber) over (partition by congress, chamber, bill_id) as is_last_on_bill
    from rollcalls
),

typed as (
    -- The first match wins: a motion to table an amendment is procedure.
    select
        *,
        case
            when question is null then null
            when question = 'on the motion'
                then case when is_last_on_bill and result like '%agreed to' then 'passage' else 'other' end
            when regexp_matches(question, '\btable\b|postpon|reconsider') then 'procedure'
            when question like '%cloture%' then 'cloture'
            when regexp_matches(question, 'nomination') and question not like '%motion%' then 'nomination'
            when question like '%ratification%' then 'treaty'
            when regexp_matches(question, 'veto|objections of the president') then 'veto_override'
            when regexp_matches(question, 'guilty|\barticle [ivx]+\b') then 'impeachment'
            when regexp_matches(question, 'election of (the )?speaker') then 'speaker_election'
            when regexp_matches(
                question,
                'previous question|commit|conferee|adjourn|journal|chair\b|consider|\brefer\b'
                || '|\brise\b|proceed|discharge|attendance|point of order|germane|secret|clos(e|ing)'
                || '|to conference|a conference|convening|hour of|call of the house|debate|words'
                || '|engrossment|enacting clause|quorum|waive|instruct|insist|recess|lay before'
            ) then 'procedure'
            when regexp_matches(
                question, '\bpass|suspend|concur|conference report|\bagree\w* to (the )?senate a'
            ) then 'passage'
            when question like '%amendment%' then 'amendment'
            when question not like '%resolution%' then 'other'
            -- The House adopts its special rules and its impeachments as resolutions.
            when regexp_matches(subject, '^waiving|^(rule )?provid(ing|e) for.*(consideration|suspend|adjourn)')
                then 'procedure'
            when subject like 'impeaching%' then 'impeachment'
            else 'passage'
        end as vote_type,
        case
            when regexp_matches(
                opening, '^to (table|recommit|reconsider|adjourn|recess|postpone|refer|proceed|waive)\b'
            ) then 'procedure'
            when
                regexp_matches(opening, '^to ((invoke|impose|adopt a) cloture|((agree|move) to )?close debate)')
                or opening not like 'to %' and regexp_matches(detail, 'motion (to|that the senate) invoke cloture')
                then case when chamber = 'Senate' then 'cloture' end
            when regexp_matches(opening, '^to (confirm|(advise and )?consent to the nomination)')
                then 'nomination'
            when regexp_matches(opening, '^to (ratify|(adopt|agree to) (the )?resolutions? of ratif)')
                then case when chamber = 'Senate' then 'treaty' end
            when regexp_matches(opening, '^to (override|pass.*\bveto)') then 'veto_override'
            when regexp_matches(opening, '^(to elect|(on the )?election of) (a |the )?speaker')
                then 'speaker_election'
            when regexp_matches(
                opening,
                '^to (pass|suspend the rules and pass|(adopt|agree to) the conference report'
                || '|concur in the (house|senate) amendments? to {{ bill_pattern() | lower }}'
                || '|(adopt|agree to) {{ bill_pattern() | lower }})\b'
            ) then 'passage'
            when opening like 'to amend %' then 'amendment'
            -- In the 1950s and early 1960s the question is a sentence of its own, after the bill's number.
            when
                regexp_matches(detail, '\. +(passage( of the bill)?|adoption of (the )?conference report)(\.|$)')
                or opening not like 'to %' and not regexp_matches(detail, '\b(amendment|motion|point of order)\b')
                and regexp_matches(detail, '[.:] +(passage\b|passed(\.|$))|conference report.*\b(adopted|agreed to)\.')
                then case when regexp_matches(detail, '\bveto\b') then 'veto_override' else 'passage' end
        end as described_vote_type
    from texts
)

select
    congress,
    chamber,
    rollnumber,
    measure,
    bill_id,
    vote_type,
    described_vote_type,
    coalesce(vote_type, described_vote_type) as likely_vote_type,
    case
        -- The Senate numbers nominations PN1, PN2, ..., and motions on one carry its number.
        when measure like 'PN%' then true
        when vote_type = 'cloture' and measure is null
            then coalesce(regexp_matches(subject, 'nomination|, of .*, to be '), false)
        when vote_type is not null then vote_type = 'nomination'
    end as is_nomination,
    case
        when question is not null then chamber = 'House' and vote_type = 'passage' and question like '%suspend%'
        else chamber = 'House' and opening like 'to suspend the rules%'
    end as is_suspension,
    case
        when question is not null or detail is not null
            then
                bill_id is not null
                and rollnumber = max(case when likely_vote_type = 'passage' then rollnumber else 0 end) over (
                    partition by congress, chamber, bill_id
                )
    end as is_final_vote
from typed
order by congress, chamber, rollnumber
