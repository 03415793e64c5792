{% set failed = '(?i)\\b(not?\\b|fail|fell|reject|defeat|lost|negativ|den[iy]|disagree|disapprov|unsuccess)'
    ~ '|^(0|f|n|false)$' %}
{% set passed = '(?i)\\b(pass|adopt|agree|carri|approv|accept|confirm|prevail|overrid|concur|success|won\\b)'
    ~ '|^(1|t|y|yes|true)$' %}

select
    congress,
    chamber,
    rollnumber,
    rollcall_id,
    date,
    session,
    clerk_rollnumber,
    {{ full_tally(1) }} as recorded_yeas,
    {{ full_tally(2) }} as recorded_nays,
    bill_number,
    vote_question as question,
    vote_result as result,
    -- Congress has rules of its own. Elsewhere the result is taken at its word.
    case
        when {{ is_congress() }} or regexp_matches(vote_result, '(?i)sustain|withdr|postpon|pending|tabled') then null
        when regexp_matches(vote_result, '{{ failed }}') then false
        when regexp_matches(vote_result, '{{ passed }}') then true
    end as is_stated_passed,
    majority_requirement as majority_required,
    coalesce(vote_desc, dtl_desc) as description,
    dtl_desc as detail,
    nominate_mid_1,
    nominate_mid_2,
    nominate_spread_1,
    nominate_spread_2,
    -- On a motion that failed in the Senate: the share of the majority party whose yeas make it their defeat.
    case
        when {{ is_congress() }} and chamber = 'Senate' and not {{ is_reported_passed() }}
            then case when coalesce(question, detail) ilike '%cloture%' then 2 / 3 else 0.9 end
    end as defeat_share
from {{ source('raw', 'rollcalls') }}
