-- Each chamber's newest Congress, and the Congresses that it can fairly be ranked against.
with newest as (
    select *
    from polarization
    where max_modularity is not null and not is_partial
    qualify congress = max(congress) over (partition by chamber)
),

finished as (
    select polarization.*
    from polarization
    inner join newest using (chamber)
    where
        polarization.congress < newest.congress
        and polarization.is_incomplete is not true and newest.is_incomplete is not true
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
