-- The first ref says which chambers are computed, and a chamber may have votes but no roll calls file.
with votes as not materialized (
    select * from {{ pending(ref('stg_votes'), ['congress']) }}
),

dates as (
    select * from {{ ref('stg_rollcalls') }}
),

members as (
    select * from {{ pending(ref('int_members')) }}
),

tallies as (
    select * from {{ ref('int_tallies') }}
),

presiding_officers as (
    select * from {{ ref('stg_presiding_officers') }}
),

-- A member is listed, voting or not, on the roll calls held while they had a seat.
listings as (
    select
        congress,
        chamber,
        icpsr,
        min(rollnumber) as first_listed,
        max(rollnumber) as last_listed,
        min(case when is_yea is not null then rollnumber end) as first_position,
        max(case when is_yea is not null then rollnumber end) as last_position,
        {% if not is_congress() %}
            -- Elsewhere the numbers of roll calls need not follow their dates.
            [min(date), max(date)] as days_listed,
            [min(date) filter (where is_yea is not null), max(date) filter (where is_yea is not null)] as days_voting,
        {% endif %}
        count(*) as listed,
        {{ 'true' if is_congress() else "bool_or(position = 'absent')" }} as has_absences,
        sum(is_attended::integer)::integer as attended_rollcalls
    from votes
    {% if not is_congress() %}
        left join dates using (congress, chamber, rollnumber)
    {% endif %}
    group by all
),

agendas as (
    select
        congress,
        chamber,
        count(*) as tallied
    from tallies
    group by all
),

sized as (
    select
        congress,
        chamber,
        icpsr,
        listings.* exclude (congress, chamber, icpsr),
        presiding_officers.icpsr is not null as is_speaker,
        presiding_officers.is_inferred as is_speaker_inferred,
        -- A Speaker is listed only when voting. A presiding officer whom we inferred is listed on every roll call, like
        -- any member.
        is_speaker and is_speaker_inferred is not true as is_seldom_listed,
        min(listings.first_listed) over whole_chamber as first_held,
        max(listings.last_listed) over whole_chamber as last_held,
        members.state,
        members.district,
        members.is_delegate,
        members.may_preside,
        members.state_seats,
        greatest(agendas.tallied, max(listings.listed) over whole_chamber) as rollcalls,
        -- Under 1 when only some of a chamber's roll calls are loaded.
        rollcalls / (last_held - first_held + 1) as density
    from listings
    full join presiding_officers using (congress, chamber, icpsr)
    inner join members using (congress, chamber, icpsr)
    left join agendas using (congress, chamber)
    window whole_chamber as (partition by congress, chamber)
),

diagnosed as (
    select
        *,
        round(density * (last_listed - first_listed + 1)) as spanned,
        -- Some sources have no row for an absence.
        bool_or(has_absences) over (partition by congress, chamber) as lists_absences,
        -- `has_predecessor` says whether someone else held the seat before. `succession` is the roll call at which the
        -- first holder who is not a Speaker arrived, ignoring stray listings.
        min(last_listed) over constituency < first_listed as has_predecessor,
        min(case
            when is_seldom_listed then null
            when first_listed > first_held and density = 1 then last_listed - listed + 1
            else first_listed
        end) over constituency as succession,
        -- Most presiding officers are listed only when they choose to vote.
        may_preside and listed < spanned / 2 as is_sparse,
        count(*) over constituency = 1 as is_sole_holder,
        round(density * (last_position - first_position + 1)) as voting_span,
        -- Some chambers list a member as absent before they arrived, or after they left.
        case
            when state_seats is not null
                then
                    sum(listed) over (partition by congress, chamber, state) > (state_seats + 0.25) * rollcalls
                    and last_position - first_position < last_listed - first_listed
            -- A district may have several seats, but not when its members voted one after another.
            else
                sum(listed) over constituency > 1.25 * rollcalls
                and sum(voting_span) over constituency <= rollcalls
                and voting_span < 0.75 * listed
        end as is_padded
    from sized
    where first_held is not null
    window constituency as (partition by congress, chamber, state, district)
),

-- A Speaker who was replaced left at their last listing before that.
departures as (
    select
        diagnosed.congress,
        diagnosed.chamber,
        diagnosed.icpsr,
        coalesce(
            max(votes.rollnumber) filter (where votes.rollnumber < diagnosed.succession),
            min(diagnosed.succession) - 1
        ) as departure
    from diagnosed
    left join votes using (congress, chamber, icpsr)
    where
        diagnosed.is_seldom_listed
        and diagnosed.succession > coalesce(diagnosed.first_listed, diagnosed.first_held)
        and diagnosed.last_listed is distinct from diagnosed.last_held
    group by all
),

tenures as (
    select
        *,
        -- A stray listing can lie far outside the unbroken run of someone who came or left mid-term.
        lists_absences and not is_sparse and spanned - listed > 20 and density = 1 as has_strays,
        case
            when is_seldom_listed then case when has_predecessor then first_listed else first_held end
            when is_padded then first_position
            when has_strays and first_listed > first_held and last_listed = last_held then last_listed - listed + 1
            else first_listed
        end::integer as first_rollnumber,
        case
            when is_seldom_listed then coalesce(departures.departure, last_held)
            when is_padded then last_position
            when has_strays and first_listed = first_held and last_listed < last_held then first_listed + listed - 1
            else last_listed
        end::integer as last_rollnumber,
        case
            when is_seldom_listed then round(density * (last_rollnumber - first_rollnumber + 1))
            when (is_sparse and is_sole_holder) or not lists_absences then spanned
            when is_padded then least(listed, voting_span)
            else listed
        end::integer as seated_rollcalls,
        case
            when lists_absences and not (is_speaker or is_delegate or is_sparse or coalesce(is_padded, false))
                then listed
        end::integer as eligible_votes
    from diagnosed
    left join departures using (congress, chamber, icpsr)
)

select
    tenures.congress,
    tenures.chamber,
    tenures.icpsr,
    tenures.is_delegate,
    case
        when {{ is_congress() }} or bool_or(tenures.is_speaker) over (partition by tenures.congress, tenures.chamber)
            then tenures.is_speaker
    end as is_speaker,
    tenures.is_speaker_inferred,
    tenures.first_rollnumber,
    tenures.last_rollnumber,
    {% if is_congress() %}
        first_dates.date as first_day,
        last_dates.date as last_day,
    {% else %}
        if(tenures.is_padded, tenures.days_voting, tenures.days_listed)[1] as first_day,
        if(tenures.is_padded, tenures.days_voting, tenures.days_listed)[2] as last_day,
    {% endif %}
    tenures.seated_rollcalls / tenures.rollcalls as seat_share,
    tenures.eligible_votes,
    tenures.eligible_votes - tenures.attended_rollcalls as missed_votes,
    tenures.attended_rollcalls / tenures.eligible_votes as attendance
from tenures
{% for end in ('first', 'last') if is_congress() %}
    left join dates as {{ end }}_dates
        on
            tenures.congress = {{ end }}_dates.congress and tenures.chamber = {{ end }}_dates.chamber
            and tenures.{{ end }}_rollnumber = {{ end }}_dates.rollnumber
{% endfor %}
order by tenures.congress, tenures.chamber, tenures.icpsr
