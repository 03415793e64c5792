with spells as (
    select
        congress,
        chamber,
        members.icpsr,
        min(party_spells.spell) as spell
    from members
    inner join party_spells using (person_id, party_code)
    where congress between party_spells.first_congress and party_spells.last_congress
    group by all
)

select
    members.person_id,
    congress,
    chamber,
    members.party_name,
    round(ideology_scores.common_score, 2) as score,
    round(ideology_scores.common_score_low, 2) as score_low,
    round(ideology_scores.common_score_high, 2) as score_high,
    coalesce(ideology_scores.is_off_axis, false) as is_off_axis
from members
left join ideology_scores using (congress, chamber, icpsr)
left join spells using (congress, chamber, icpsr)
order by members.person_id, congress, members.first_day, spells.spell, chamber, icpsr
