with rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
),

texts as (
    select
        congress,
        chamber,
        rollnumber,
        bill_number,
        lower(question) as question,
        lower(description) as subject,
        -- Later clauses describe the measure, so only the opening says what was put to the vote.
        lower(left(detail, 90)) as opening
    from rollcalls
),

typed as (
    -- The first match wins: a motion to table an amendment is procedure.
    select
        *,
        case
            when question is null then null
            when regexp_matches(question, '\btable\b|postpon|reconsider') then 'procedure'
            when question like '%cloture%' then 'cloture'
            when question like '%nomination%' then 'nomination'
            when question like '%ratification%' then 'treaty'
            when regexp_matches(question, 'veto|objections of the president') then 'veto_override'
            when regexp_matches(question, 'guilty|\barticle [ivx]+\b') then 'impeachment'
            when regexp_matches(question, 'election of (the )?speaker') then 'speaker_election'
            when regexp_matches(
                question,
                'previous question|commit|conferee|adjourn|journal|chair\b|consider|\brefer\b'
                || '|\brise\b|proceed|discharge|attendance|point of order|germane|secret|clos(e|ing)'
                || '|to conference|a conference|convening|hour of|call of the house|debate|words'
                || '|engrossment|enacting clause|quorum|waive'
            ) then 'procedure'
            when regexp_matches(
                question, '\bpass|suspend|concur|conference report|\bagree\w* to (the )?senate a'
            ) then 'passage'
            when question like '%amendment%' then 'amendment'
            when question not like '%resolution%' then 'other'
            -- The House adopts its special rules and its impeachments as resolutions.
            when regexp_matches(subject, '^waiving|^providing for.*(consideration|suspend|adjourn)')
                then 'procedure'
            when subject like 'impeaching%' then 'impeachment'
            else 'passage'
        end as vote_type,
        case
            when regexp_matches(
                opening, '^to (table|recommit|reconsider|adjourn|recess|postpone|refer|proceed|waive)\b'
            ) then 'procedure'
            when regexp_matches(opening, '^to (invoke cloture|close debate)') and chamber = 'Senate'
                then 'cloture'
            when regexp_matches(opening, '^to (confirm|(advise and )?consent to the nomination)')
                then 'nomination'
            when regexp_matches(opening, '^to (ratify|(adopt|agree to) (the )?resolutions? of ratif)')
                then case when chamber = 'Senate' then 'treaty' end
            when regexp_matches(opening, '^to (override|pass.*\bveto)') then 'veto_override'
            when regexp_matches(
                opening, '^to (pass|suspend the rules and pass|(adopt|agree to) the conference report)\b'
            ) then 'passage'
            when opening like 'to amend %' then 'amendment'
        end as described_vote_type
    from texts
)

select
    congress,
    chamber,
    rollnumber,
    vote_type,
    described_vote_type,
    case
        -- The Senate numbers nominations PN1, PN2, ..., and motions on one carry its number.
        when bill_number ilike 'PN%' then true
        when vote_type = 'cloture' and bill_number is null
            then coalesce(regexp_matches(subject, 'nomination|, of .*, to be '), false)
        when vote_type is not null then vote_type = 'nomination'
    end as is_nomination
from typed
