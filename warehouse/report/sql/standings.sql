-- Each chamber's newest term, and the terms that it can fairly be ranked against.
with measured as (
    select
        polarization.*,
        terms.is_special
    from polarization
    inner join terms using (congress)
    -- A special session has a narrow agenda, so it counts only where there is no regular one.
    qualify terms.is_special = min(terms.is_special or polarization.max_modularity is null) over (partition by chamber)
),

newest as (
    select *
    from measured
    where max_modularity is not null and not is_partial
    qualify congress = max(congress) over (partition by chamber)
),

finished as (
    select measured.*
    from measured
    inner join newest using (chamber)
    where
        measured.congress < newest.congress and measured.is_comparable
        and measured.is_incomplete is not true and newest.is_incomplete is not true
),

at_the_same_point as (
    select so_far.*
    from polarization_so_far as so_far
    inner join newest using (chamber)
    where newest.is_incomplete and so_far.congress < newest.congress
)

select
    chamber,
    congress,
    coalesce(is_incomplete, false) as is_so_far,
    is_comparable,
    contested_rollcalls,
    [max_modularity, modularity_low, modularity_high] as as_voted,
    [standardized_modularity, standardized_modularity_low, standardized_modularity_high] as like_for_like,
    [legislation_modularity, legislation_modularity_low, legislation_modularity_high] as legislation
from (
    select * from newest
    union all by name
    select * from finished
    union all by name
    select * from at_the_same_point
) as field
order by chamber, congress
