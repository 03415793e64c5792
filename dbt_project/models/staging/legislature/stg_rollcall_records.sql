{% set put_to_the_vote = '(?i)^to (?:pass|adopt|agree to)(?: the conference report on)? +' ~ bill_pattern() %}

with rollcalls as (
    select * from {{ ref('stg_rollcalls') }}
),

official as (
    select * from {{ ref('stg_official_rollcalls') }}
),

settings as (
    select * from {{ ref('stg_settings') }}
),

bills as (
    select * from {{ ref('stg_bills') }}
),

takeovers as (
    select * from {{ history(ref('majority_takeovers')) }}
),

merged as (
    select
        rollcalls.* exclude (question, description, result, majority_required),
        -- Voteview cuts the Senate's motions down to these three words.
        case
            when rollcalls.question is null or rollcalls.question = 'On the Motion'
                then coalesce(official.question, rollcalls.question)
            else rollcalls.question
        end as question,
        official.full_question as official_question,
        coalesce(rollcalls.description, official.description) as description,
        official.amendment_purpose,
        official.bill_title as official_title,
        coalesce(official.result, rollcalls.result) as result,
        coalesce(official.majority_required, rollcalls.majority_required) as stated_majority,
        official.clerk_rollnumber is not null as is_official,
        official.vice_president_position,
        coalesce(official.source_url, {{ rollcall_url('bills.url', 'rollcalls.rollcall_id') }}) as official_url,
        coalesce(rollcalls.date < takeovers.date, false) as is_before_takeover,
        coalesce({{ bill_key('rollcalls.bill_number') }}, {{ bill_key('official.bill_number') }}) as numbered,
        {{ named_bills("concat_ws(' ', rollcalls.description, nullif(rollcalls.detail, rollcalls.description))") }}
            as named_bills
    from rollcalls
    left join official using (congress, chamber, session, clerk_rollnumber)
    left join takeovers using (congress, chamber)
    left join bills on rollcalls.congress = bills.congress and {{ bill_key('rollcalls.bill_number') }} = bills.bill_id
)

select
    merged.* exclude (numbered, official_url),
    case
        when not ({{ is_congress() }} and coalesce(description = detail, false)) then numbered
        -- A description of the older kind opens with what was voted on, and so with its number.
        when numbered is null then named_bills[1]
        -- A resolution about a bill, or a companion bill, is often filed under that bill's number. Where the
        -- two numbers differ by one slip of the pen, either may be the wrong one.
        when
            regexp_matches(detail, '{{ put_to_the_vote }}')
            and (length(numbered) <> length(named_bills[1]) or damerau_levenshtein(numbered, named_bills[1]) > 1)
            then named_bills[1]
        else numbered
    end as measure,
    case
        when not {{ is_congress() }} then numbered
        -- The House sometimes passes a bill by a resolution that concurs in the Senate's version.
        when measure like 'HRES%' and regexp_matches(description, '(?i)^providing for (the )?concurrence')
            then coalesce(named_bills[1], measure)
        when regexp_full_match(measure, '(HR|S|[HS][JC]?RES)\d+') then measure
    end as bill_id,
    case
        when official_url is not null then official_url
        when settings.is_simulated or not {{ is_congress() }} or congress < 101 then null
        when chamber = 'House'
            then format('http://clerk.house.gov/evs/{}/roll{:03d}.xml', 1786 + 2 * congress + session, clerk_rollnumber)
        else format(
            'http://www.senate.gov/legislative/LIS/roll_call_votes/vote{0}{1}/vote_{0}_{1}_{2:05d}.xml',
            congress, session, clerk_rollnumber
        )
    end as source_url
from merged
cross join settings
order by congress, chamber, rollnumber
