-- Chambers that are chosen whole can show a slice to be too large before a vote is read.
with _chosen_chambers as (
    select chosen.congress, chosen.chamber, count(*)
    from (select recount), slice_rollcalls(${rollcall_arguments}) as chosen
    where members is null and congress is null
    group by all
    intersect
    select held.congress, held.chamber, count(*) from main.rollcalls as held group by all
),
_size as (
    select count(distinct person_id) as people, case when people <= ${max_members} then true
        else error(format('The slice has at least {:,} ${advice}', people)) end as is_allowed
    from _chosen_chambers join main.member_scores using (congress, chamber)
),
_slice as (
    from slice_votes(${filter_arguments})
    where (select is_allowed from _size)
)
select scores.* from (select recount), communities_of('_slice', by_person, recount) as scores
