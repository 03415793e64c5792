select
    chamber,
    congress,
    contested_rollcalls,
    max_modularity,
    modularity_low,
    modularity_high,
    party_share,
    nomination_share,
    legislation_modularity,
    legislation_modularity_low,
    legislation_modularity_high,
    suspension_share,
    standardized_modularity,
    standardized_modularity_low,
    standardized_modularity_high,
    votes_through,
    terms.is_special,
    is_comparable,
    coalesce(is_in_session, false) as is_in_session,
    coalesce(is_incomplete, false) as is_incomplete
from polarization
inner join terms using (congress)
where not is_partial
order by chamber, congress
