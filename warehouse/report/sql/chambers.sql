select
    congress,
    chamber,
    polarization.max_modularity,
    polarization.contested_rollcalls,
    polarization.community_count,
    polarization.is_partial,
    coalesce(polarization.is_incomplete, false) as is_incomplete,
    coalesce(polarization.is_comparable, true) as is_comparable,
    ideology_fits.scale_id,
    round(ideology_fits.common_mean, 2) as common_mean,
    -- Below this, the two terms' lines of division share under half of their variance.
    coalesce(ideology_fits.returning_correlation < 0.7, false) as has_new_line
from polarization
left join ideology_fits using (congress, chamber)
where polarization.max_modularity is not null
order by congress desc, chamber asc
