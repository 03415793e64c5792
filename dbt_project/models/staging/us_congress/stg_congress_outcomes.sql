with rollcalls as (
    select * from {{ ref('stg_rollcall_records') }}
),

vote_types as (
    select * exclude (measure, bill_id) from {{ ref('stg_congress_types') }}
),

reported as (
    select
        *,
        recorded_yeas as yeas,
        recorded_nays as nays,
        lower(concat_ws(' ', question, description)) as said,
        {{ is_reported_passed() }} as is_reported_passed
    from rollcalls
    inner join vote_types using (congress, chamber, rollnumber)
    where likely_vote_type is distinct from 'speaker_election'
),

ruled as (
    select
        *,
        case
            when question is null and detail is null then null
            when is_suspension or likely_vote_type in ('veto_override', 'treaty') or said like 'guilty%' then '2/3'
            when
                likely_vote_type = 'passage' and (
                    bill_id like '_JRES%' and regexp_matches(said, 'amendment to the constitution|constitutional amend')
                    or bill_id like '_RES%' and regexp_matches(said, '(expel|expulsion of) (representative|senator)')
                )
                then '2/3'
            when likely_vote_type = 'cloture'
                then case
                    when congress < 94 or date <= '1975-03-07' then '2/3'
                    -- The Senate lowered the bar for nominees in 2013, and for the Supreme Court's in 2017.
                    when
                        is_nomination and date >= '2013-11-21'
                        and (date >= '2017-04-06' or said not like '%supreme court of the united states%')
                        then '1/2'
                    when date is not null and said not like '%standing rules%' then '3/5'
                end
            when question is null
                then case
                    when likely_vote_type = 'amendment' or said like 'to table%' then '1/2'
                    when not regexp_matches(
                        said,
                        'cloture|debate|suspen|veto|ratif|treaty|convention|protocol|constitution|waive|guilty'
                        || '|expel|two-thirds|2/3'
                    ) then '1/2'
                end
            when chamber = 'House' or likely_vote_type = 'nomination' then '1/2'
            -- Senators often agree that a question shall need 60 votes. Only its result can show that.
            when not is_reported_passed and yeas > nays and yeas < 60 then '3/5'
            when is_reported_passed and yeas < 60 then '1/2'
            when likely_vote_type = 'procedure' and not regexp_matches(question, 'Waive|Point of Order|Chair')
                then '1/2'
        end as ruled_majority
    from reported
),

counted as (
    select
        *,
        case
            when is_official then vice_president_position
            when chamber = 'Senate' and yeas = nays and is_reported_passed and said not like '%of the chair%' then 'yea'
        end as tie_break,
        coalesce(stated_majority, ruled_majority) as majority,
        -- From March 1949 until the 86th Congress, cloture took two thirds of all 96 senators.
        likely_vote_type = 'cloture' and congress between 81 and 85 and coalesce(date >= '1949-03-17', true)
            as is_of_all_senators,
        case majority
            when '1/2' then (yeas + nays) // 2 + 1
            when '2/3' then case when is_of_all_senators then 64 else ceil(2 * (yeas + nays) / 3) end
            -- The Senate's three fifths are of all its members, and the House's of those voting.
            when '3/5' then case chamber when 'Senate' then 60 else ceil(3 * (yeas + nays) / 5) end
        end::integer as needed
    from ruled
)

select
    congress,
    chamber,
    rollnumber,
    is_reported_passed,
    is_reported_passed is not null and (result is not null or yeas >= nays) as is_result_stated,
    majority,
    needed,
    case when nays is not null then greatest(2 * nays, 67) end as sure_yeas,
    -- The files do not say whether the vice president voted.
    chamber = 'House' or majority <> '1/2' as is_tie_lost,
    tie_break
from counted
order by congress, chamber, rollnumber
