with rollcalls as (
    select * from {{ ref('stg_rollcall_records') }}
    where {{ is_state() }}
),

worded as (
    select * from {{ ref('stg_worded_rollcalls') }}
),

bills as (
    select * from {{ ref('stg_rollcall_bills') }}
    where is_first_bill
),

rolls as (
    select
        congress,
        chamber,
        rollnumber,
        count(*) as listed
    from {{ ref('stg_votes') }}
    where {{ is_state() }}
    group by all
),

-- The very fullest rolls may list both a member and their successor, or be the only ones with no seat vacant.
sizes as (
    select
        congress,
        chamber,
        quantile_disc(listed, 0.95) as seats,
        max(listed) as most_seats
    from rolls
    group by all
),

stated as (
    select
        congress,
        chamber,
        rollnumber,
        rollcalls.recorded_yeas as yeas,
        rollcalls.recorded_nays as nays,
        greatest(sizes.seats, yeas + nays) as seats,
        greatest(sizes.most_seats, yeas + nays) as most_seats,
        case
            when regexp_matches(worded.wording, '\b(2/3|two.thirds)\b[^/]') then '2/3'
            when regexp_matches(worded.wording, '\b(3/5|three.fifths)\b[^/]') then '3/5'
            when regexp_matches(worded.wording, '\b(3/4|three.(fourths|quarters))\b[^/]') then '3/4'
        end as stated_share,
        worded.vote_type,
        worded.stated_in,
        worded.vote_type = 'passage' and bills.can_become_law as is_on_bill,
        coalesce(
            worded.is_disputed or worded.is_carried and yeas < nays
            -- With so many yeas, what was put may have been a motion to reject.
            or not worded.is_carried and (
                4 * yeas > 3 * sizes.seats
                or 2 * yeas > sizes.seats and worded.vote_type <> 'veto_override'
                and regexp_matches(worded.wording, 'rejected|refused|non-?concurred')
            ),
            false
        ) as is_doubted,
        case when is_doubted then null when yeas < nays then false else worded.is_carried end as is_reported_passed
    from rollcalls
    left join sizes using (congress, chamber)
    left join worded using (congress, chamber, rollnumber)
    left join bills using (congress, chamber, rollnumber)
),

-- The usual thresholds: a majority, three fifths, two thirds or three quarters, of the votes cast or of all the seats.
thresholds as (
    select
        stated.*,
        shares.majority,
        bases.is_of_seats,
        bases.whole,
        if(shares.majority = '1/2', whole // 2 + 1, ceil(whole * shares.part / shares.parts))::integer as needed,
        -- Some states count only the seats that are filled, and the files do not show the vacancies.
        bases.is_of_seats and is_reported_passed and yeas < needed and yeas >= 0.9 * needed as needs_vacancies,
        (yeas >= needed) = is_reported_passed as fits
    from stated
    cross join (values ('1/2', 1, 2), ('3/5', 3, 5), ('2/3', 2, 3), ('3/4', 3, 4)) as shares (majority, part, parts)
    cross join (values (false, yeas + nays), (true, seats), (true, nullif(most_seats, seats)))
        as bases (is_of_seats, whole)
    where shares.majority = coalesce(stated.stated_share, shares.majority) and bases.whole is not null
),

-- The state's own results rule some of them out. Every override has one threshold. Bills have several, but those that
-- pass or fail between the two majorities show whether the state counts the seats.
judged as (
    select
        *,
        not fits and not needs_vacancies and majority = '1/2' and yeas > nays and 2 * yeas <= seats as is_telling,
        bool_or(needs_vacancies and is_on_bill and majority = '1/2') over (partition by congress, chamber)
            as has_vacancies,
        case
            when vote_type = 'veto_override'
                then bool_or(not fits) over (partition by congress, vote_type, majority, is_of_seats)
            when is_on_bill
                then
                    2 * count(*) filter (where is_telling) over (partition by is_on_bill, is_of_seats)
                    > count(*) filter (where is_telling) over (partition by is_on_bill)
        end as is_ruled_out,
        -- A bill that fell short of a majority of the seats is taken to have needed no more than a majority.
        is_on_bill and not is_reported_passed and 2 * yeas <= seats and majority <> '1/2' as is_excessive
    from thresholds
),

settled as (
    select
        congress,
        chamber,
        rollnumber,
        list(distinct majority) as majorities,
        list(distinct case when not (is_of_seats and has_vacancies is true) then needed end) as needs
    from judged
    where
        (fits or needs_vacancies and is_on_bill and majority = '1/2')
        and is_ruled_out is not true and is_excessive is not true
    group by all
)

select
    congress,
    chamber,
    rollnumber,
    stated.is_reported_passed,
    stated.is_doubted,
    case when len(settled.majorities) = 1 then settled.majorities[1] end as majority,
    case when len(settled.needs) = 1 then settled.needs[1] end as needed,
    case when not stated.is_doubted then ceil(2 * stated.seats / 3)::integer end as sure_yeas,
    -- In many states the lieutenant governor breaks a tie in the Senate.
    not stated.is_doubted and {{ chamber_role('chamber') }} = 'house' as is_tie_lost,
    coalesce(stated.stated_in, 'tally') as outcome_source
from stated
left join settled using (congress, chamber, rollnumber)
order by congress, chamber, rollnumber
