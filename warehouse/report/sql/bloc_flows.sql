select
    level,
    chamber,
    from_congress,
    to_congress,
    from_bloc_id,
    to_bloc_id,
    people
from bloc_flows
cross join legislature
anti join chambers
    on bloc_flows.chamber = chambers.chamber and chambers.congress in (from_congress, to_congress) and is_partial
where to_congress = from_congress + 1 or not is_congress
order by all
