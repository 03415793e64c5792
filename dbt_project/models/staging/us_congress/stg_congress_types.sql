with rollcalls as (
    select * from {{ ref('stg_rollcall_records') }}
),

texts as (
    select
        congress,
        chamber,
        rollnumber,
        date,
        measure,
        bill_id,
        lower(question) as question,
        lower(result) as result,
        lower(description) as subject,
        lower(detail) as detail,
        -- Later clauses describe the measure, so only the opening says what was put to the vote.
        lower(left(detail, 90)) as opening,
        coalesce({{ is_reported_passed() }}, false) as is_carried,
        -- Since September 2025 the Senate confirms nominees in groups, each set up by an executive resolution.
        chamber = 'Senate' and congress >= 119 and subject like '%en bloc%'
        and (subject like '%nomin%' or bill_id is null) as is_en_bloc
    from rollcalls
),

typed as (
    -- The first match wins: a motion to table an amendment is procedure.
    select
        *,
        case
            when question is null then null
            when question = 'on the motion' then 'other'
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
            when is_en_bloc then 'procedure'
            when subject like 'impeaching%' then 'impeachment'
            else 'passage'
        end as stated_type,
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
            when regexp_matches(opening, '^to (ratify|(adopt|agree to|pass) (the |a )?resolutions? (of )?ratif)')
                then case when chamber = 'Senate' then 'treaty' end
            when
                regexp_matches(opening, '^to (override|pass.*\bveto)')
                or regexp_matches(detail, '^to (pass|adopt)\b.*\bover(r?iding)? the president.s veto')
                then 'veto_override'
            when regexp_matches(opening, '^to pass (title|section|the (\S+ )?amendment to)\b') then 'amendment'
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
),

-- Each Senate roll call on a bill, with how far the bill had come before it.
histories as (
    select
        *,
        rollnumber = max(rollnumber) over bill as is_last_on_bill,
        max(date) filter (where stated_type = 'passage') over earlier as passed_on,
        max(rollnumber) filter (where stated_type = 'cloture' and is_carried) over earlier
        = max(rollnumber) filter (where stated_type in ('cloture', 'passage')) over earlier as is_under_cloture
    from typed
    where chamber = 'Senate' and not regexp_matches(bill_id, '^[HS]RES')
    window
        bill as (partition by congress, bill_id),
        earlier as (partition by congress, bill_id order by rollnumber rows unbounded preceding exclude current row)
),

-- Voteview gives the Senate's motions to concur only as "On the Motion". One that carried and ended the Senate's
-- work on a bill is taken for such a motion if something else shows that the bill was up for passage: the Senate
-- had closed debate, or the House had lately sent it over, or the House took it back with no other Senate vote.
concurrences as (
    select
        congress,
        chamber,
        rollnumber
    from histories
    where
        question = 'on the motion' and is_carried and is_last_on_bill
        -- A Senate bill's title opens with "A bill" or the like, so other words describe an amendment.
        and (bill_id like 'H%' or coalesce(regexp_matches(subject, '^an? '), true))
        and (
            is_under_cloture or exists (
                select 1
                from typed as house
                where
                    house.congress = histories.congress and house.bill_id = histories.bill_id
                    and house.chamber = 'House' and house.is_carried
                    and (house.stated_type = 'passage' or house.question like '%disagree%')
                    and house.date >= greatest(histories.passed_on, histories.date - 60)
                    and house.date <= histories.date + if(histories.passed_on is null, 60, 0)
            )
        )
),

settled as (
    select
        typed.*,
        if(concurrences.rollnumber is null, typed.stated_type, 'passage') as vote_type
    from typed
    left join concurrences using (congress, chamber, rollnumber)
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
        when measure like 'PN%' or is_en_bloc and vote_type <> 'amendment' then true
        when vote_type = 'cloture' and measure is null
            then coalesce(regexp_matches(subject, 'nomination|, of .*, to be '), false)
        when vote_type is not null then vote_type = 'nomination'
    end as is_nomination,
    case
        when question is not null then chamber = 'House' and vote_type = 'passage' and question like '%suspend%'
        else chamber = 'House' and opening like 'to suspend the rules%'
    end as is_suspension
from settled
order by congress, chamber, rollnumber
