with motions as (
    select * from {{ ref('stg_motions') }}
),

steps as (
    select * from {{ ref('stg_worded_steps') }}
),

rollcalls as (
    select
        congress,
        chamber,
        rollnumber,
        date,
        bill_id,
        recorded_yeas as yeas,
        recorded_nays as nays,
        lower(question) as said,
        {{ motion_words('said') }} as words,
        {{ fitting_motions('words') }}[1] as own_place,
        {{ stated_outcome('words') }} as is_said_carried,
        {{ stated_serial('said') }} as serial_number
    from {{ ref('stg_rollcall_records') }}
    where not {{ is_congress() }} and question is not null
),

-- A vote on a calendar has a step under each of its bills, and may carry one and fail another.
same_day as (
    select
        rollcalls.*,
        steps.step,
        steps.sentence,
        steps.place,
        steps.places,
        steps.vote_type,
        steps.is_carried,
        len(steps.tally) = 0 and steps.serial_number is null as is_unnumbered,
        coalesce(rollcalls.serial_number = steps.serial_number, steps.tally = [rollcalls.yeas, rollcalls.nays])
            as is_tied
    from rollcalls
    inner join {{ ref('stg_rollcall_bills') }} as bills using (congress, chamber, rollnumber)
    inner join steps
        on
            rollcalls.congress = steps.congress and bills.bill_id = steps.bill_id and rollcalls.date = steps.date
            and coalesce(lower(rollcalls.chamber) = lower(steps.chamber), true)
),

-- The steps that give the roll call's number or its tally. Two votes of a day can have one tally, so steps of
-- another type than the roll call's own are passed over, and the rest must agree.
tied as (
    select
        congress,
        chamber,
        rollnumber,
        case when min(same_day.vote_type) = max(same_day.vote_type) then min(same_day.place) end as step_place,
        case when bool_and(is_carried) = bool_or(is_carried) then bool_or(is_carried) end as is_step_carried,
        max(step) as step,
        arg_max(sentence, step) as sentence
    from same_day
    left join motions as own on same_day.own_place = own.place
    where is_tied and (own.is_stage is not false or coalesce(own.vote_type = same_day.vote_type, true))
    group by all
),

placed as (
    select
        rollcalls.*,
        tied.* exclude (congress, chamber, rollnumber),
        concat_ws(' ', rollcalls.said, tied.sentence) as wording,
        case
            -- "Nonconcurred in", with more nays than yeas, is how a motion to concur fails.
            when rollcalls.yeas < rollcalls.nays and regexp_matches(wording, 'non-?concurred')
                then (select min(if(concur.motion = 'concur', concur.place, null)) from motions as concur)
            when not own.is_stage then own.place
            else coalesce(tied.step_place, own.place)
        end as place
    from rollcalls
    left join tied using (congress, chamber, rollnumber)
    left join motions as own on rollcalls.own_place = own.place
),

typed as (
    select
        placed.*,
        motions.motion,
        motions.vote_type,
        placed.yeas = max(placed.yeas) over alike as has_most_yeas,
        placed.yeas = min(placed.yeas) over alike as has_fewest_yeas
    from placed
    left join motions using (place)
    window alike as (partition by congress, chamber, bill_id, date, motions.motion)
),

-- A step with no numbers says that some such motion carried or failed that day. If one carried, so did the one with
-- most yeas, and if one failed, so did the one with fewest. Too many amendments go by voice for this to hold of them.
implied as (
    select
        congress,
        chamber,
        rollnumber,
        bool_or(same_day.is_carried and typed.has_most_yeas) as is_shown_carried,
        bool_or(not same_day.is_carried and typed.has_fewest_yeas) as is_shown_lost
    from typed
    inner join same_day using (congress, chamber, rollnumber)
    inner join motions on list_contains(same_day.places, motions.place) and typed.motion = motions.motion
    where
        same_day.is_unnumbered and same_day.vote_type = typed.vote_type
        and typed.motion not in ('amend', 'order')
        -- A bill may pass its second reading and fail its third on one day.
        and (
            regexp_matches(typed.wording, 'second read|2nd read|of the whole')
            or not regexp_matches(same_day.sentence, 'second read|2nd read|of the whole')
        )
    group by all
)

select
    congress,
    chamber,
    rollnumber,
    typed.motion,
    coalesce(typed.vote_type, 'other') as vote_type,
    typed.wording,
    typed.step,
    typed.serial_number,
    case
        when typed.is_said_carried <> typed.is_step_carried then null
        else coalesce(
            typed.is_said_carried,
            typed.is_step_carried,
            case
                when implied.is_shown_carried <> implied.is_shown_lost
                    then case when implied.is_shown_lost or typed.yeas > typed.nays then implied.is_shown_carried end
            end
        )
    end as is_carried,
    case
        when is_carried is null then null
        when typed.is_said_carried is not null then 'description'
        else 'history'
    end as stated_in,
    coalesce(typed.is_said_carried <> typed.is_step_carried, false) as is_disputed
from typed
left join implied using (congress, chamber, rollnumber)
order by congress, chamber, rollnumber
