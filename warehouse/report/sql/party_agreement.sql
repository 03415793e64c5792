select
    chamber,
    congress,
    coalesce(parties.lineage, chambers.majority_party) as majority,
    parties.caucus_seat_share - 0.5 as seat_advantage,
    party_agreement.same_party,
    party_agreement.cross_party,
    party_agreement.majority_pairs,
    party_agreement.minority_pairs
from party_agreement
inner join chambers using (congress, chamber)
inner join parties using (congress, chamber)
where
    congress >= 90 and chambers.is_comparable and parties.party_code = chambers.majority_party_code
    and party_agreement.same_party is not null and party_agreement.cross_party is not null
order by chamber, congress
