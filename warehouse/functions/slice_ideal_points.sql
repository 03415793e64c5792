with _chosen as materialized (
    select chosen.congress, chosen.chamber, chosen.is_contested
    from (select robust), slice_rollcalls(${rollcall_arguments}) as chosen
),
_seats as materialized (
    select seats.congress, seats.chamber, icpsr, person_id, name, party_code, party_name, state,
        nominate_dim1
    from main.members as seats
    semi join _chosen using (congress, chamber)
),
_counts as (
    select
        least((select count(distinct icpsr) from _seats), len(members::varchar[])) as people,
        (select count(*) from _chosen where is_contested) as rollcalls
),
_size as (
    select
        case
            when robust::boolean is null then error('robust is null, expected true or false.')
            when people <= ${max_members} and people * rollcalls <= ${max_cells} then true
            else error(format(
                'The slice has {:,} members and {:,} contested roll calls. The limits are '
                || '{:,} members, and {:,} members times roll calls. '
                || 'Choose a term, a chamber or fewer years.',
                people, rollcalls, ${max_members}, ${max_cells}
            ))
        end as is_allowed
    from _counts
),
_slice as (from slice_votes(${filter_arguments}) where (select is_allowed from _size)),
_input as materialized (
    select network.*
    from (select robust), intermediate.int_network_input('_slice', false, false) as network
),
-- Right stays on the side where the whole chamber has it, even in a slice of one party.
_voters as materialized (
    select
        icpsr,
        arg_max(_seats, (_seats.congress, _seats.chamber)) as seat,
        coalesce(avg(whole.score order by whole.score), max(_seats.nominate_dim1)) as leaning
    from _seats
    semi join (select unnest(roster).icpsr as icpsr from _input) using (icpsr)
    left join main.ideology_scores as whole using (congress, chamber, icpsr)
    group by icpsr
),
_fit as materialized (
    select unnest(scale_votes(
        (select list(icpsr order by icpsr) from _voters),
        (select list(leaning order by icpsr) from _voters),
        coalesce(_input.members, []), coalesce(_input.rollcalls, []),
        coalesce(_input.yeas::tinyint[], []), robust::boolean, _input.seed
    ), recursive := true)
    from _input
)
select
    (select case when count(distinct c.congress) = 1 then min(c.congress) end from _chosen as c)
        as congress,
    (select case when count(distinct c.chamber) = 1 then min(c.chamber) end from _chosen as c)
        as chamber,
    icpsr, seat.person_id, seat.name, seat.party_code, seat.party_name, seat.state,
    _fit.* exclude (icpsr)
from _fit join _voters using (icpsr)
order by _fit.rank, icpsr
