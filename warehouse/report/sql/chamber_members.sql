with rules as (
    select
        value::double as min_participation,
        -- Below standard depth nobody is ranked, and the raw scores are shown.
        exists(
            select 1 from meta.skipped
            where analysis = 'member_rankings' and chamber is null
        ) as is_raw
    from meta.settings
    where name = 'min_participation'
),

-- Someone who changed party has several ids, and each figure here covers them all.
totals as (
    select
        congress,
        chamber,
        members.person_id,
        arg_max(icpsr, (coalesce(member_scores.contested_votes, -1), icpsr)) as icpsr,
        list(members.party_name order by members.first_day, icpsr) as party_names,
        coalesce(bool_or(members.is_speaker), false) as is_speaker,
        coalesce(bool_or(ideology_scores.is_off_axis), false) as is_off_axis,
        least(coalesce(sum(member_scores.participation), 0), 1) as participation,
        weighted_avg(ideology_scores.score, ideology_scores.scaled_votes) as score,
        weighted_avg(ideology_scores.score_low, ideology_scores.scaled_votes) as score_low,
        weighted_avg(ideology_scores.score_high, ideology_scores.scaled_votes) as score_high
    from members
    left join member_scores using (congress, chamber, icpsr)
    left join ideology_scores using (congress, chamber, icpsr)
    group by all
),

-- Their labels are those of the id under which they voted most.
listings as (
    select
        totals.*,
        members.state,
        members.party_code,
        members.party_name,
        members.is_delegate,
        member_scores.community,
        member_scores.divisiveness,
        member_scores.solidarity
    from totals
    inner join members using (congress, chamber, icpsr)
    left join member_scores using (congress, chamber, icpsr)
)

select
    congress,
    chamber,
    person_id,
    people.name,
    listings.state,
    states.state_name,
    listings.party_name,
    listings.party_names,
    parties.lineage,
    listings.community,
    absences.missed_votes,
    absences.eligible_votes,
    coalesce(ranked.participation, if(listings.community is null, null, listings.participation)) as participation,
    ranked.bipartisanship,
    rules.is_raw and listings.participation >= rules.min_participation as shows_raw,
    if(shows_raw, listings.divisiveness, ranked.divisiveness) as divisiveness,
    if(shows_raw, listings.solidarity, ranked.solidarity) as solidarity,
    listings.score,
    listings.score_low,
    listings.score_high,
    listings.is_off_axis,
    listings.is_speaker,
    case
        when ranked.person_id is not null or shows_raw then null
        when listings.is_delegate and listings.community is null then 'Not ranked: a delegate'
        when listings.participation < rules.min_participation then 'Not ranked: too few votes'
        else 'Not ranked'
    end as why_unranked
from listings
inner join people using (person_id)
cross join rules
cross join legislature
left join seeds.states as states on legislature.is_congress and listings.state = states.state
left join parties using (congress, chamber, party_code)
left join absences using (congress, chamber, person_id)
left join member_rankings as ranked using (congress, chamber, person_id)
-- The least solidary of the two largest communities meet in the middle of the heatmap.
order by
    congress asc, chamber asc, listings.community asc nulls last,
    listings.solidarity * if(listings.community = 1, -1, 1) asc, person_id asc
