select
    person_id,
    people.name,
    arg_max(coalesce(members.voteview_name, members.name), (members.congress, members.icpsr)) as listed_name,
    list(distinct members.name order by members.name) as spellings
from people
inner join members using (person_id)
group by all
order by person_id
