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

listings as (
    select
        congress,
        chamber,
        icpsr,
        members.person_id,
        members.name,
        row_number() over (partition by congress, chamber order by upper(members.voteview_name), icpsr) as name_order,
        members.state,
        members.party_code,
        members.party_name,
        members.is_delegate,
        member_scores.community,
        member_scores.participation,
        member_scores.divisiveness,
        member_scores.solidarity,
        -- Someone who switched party is listed twice, and ranked where they voted more.
        row_number() over (
            partition by congress, chamber, members.person_id
            order by member_scores.contested_votes desc nulls last, icpsr asc
        ) = 1 as is_main
    from members
    left join member_scores using (congress, chamber, icpsr)
)

select
    listings.congress,
    listings.chamber,
    listings.icpsr,
    listings.person_id,
    listings.name,
    listings.name_order,
    listings.state,
    listings.party_name,
    parties.lineage,
    listings.community,
    coalesce(ranked.participation, listings.participation) as participation,
    ranked.bipartisanship,
    rules.is_raw and listings.participation >= rules.min_participation as shows_raw,
    if(shows_raw, listings.divisiveness, ranked.divisiveness) as divisiveness,
    if(shows_raw, listings.solidarity, ranked.solidarity) as solidarity,
    ideology_scores.score,
    ideology_scores.score_low,
    ideology_scores.score_high,
    case
        when ranked.person_id is not null or shows_raw then null
        when not listings.is_main then 'Also listed under another party'
        when listings.is_delegate and listings.community is null then 'Not ranked: a delegate'
        when coalesce(listings.participation, 0) < rules.min_participation then 'Not ranked: too few votes'
        else 'Not ranked'
    end as note
from listings
cross join rules
left join parties using (congress, chamber, party_code)
left join ideology_scores using (congress, chamber, icpsr)
left join member_rankings as ranked
    on
        listings.congress = ranked.congress and listings.chamber = ranked.chamber
        and listings.person_id = ranked.person_id and listings.is_main
-- The least solidary of the two largest communities meet in the middle of the heatmap.
order by
    listings.congress asc, listings.chamber asc, listings.community asc nulls last,
    listings.solidarity * if(listings.community = 1, -1, 1) asc, listings.icpsr asc
