with _fit as materialized (
    select roster,
        unnest(fit_positions(members, rollcalls, yeas::tinyint[], min_votes, seed)) as scores
    from (select recount), intermediate.int_network_input(votes_table, by_person, recount)
)
select * exclude (member) from (select unnest(roster[scores.member]), unnest(scores) from _fit)
