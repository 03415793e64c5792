"""`slice_ideal_points` for DuckDB. The numerics are imported when it is called."""

from typing import Any

from duckdb import DuckDBPyConnection, sqltype

from udfs.networks.limits import MAX_MEMBERS

MAX_CELLS = 10_000_000
"""Members times roll calls. The fit holds about 60 bytes for each."""

MEMBER_FIELDS = {
    "icpsr": "integer",
    **dict.fromkeys(["score", "score_low", "score_high", "standard_error"], "double"),
    **dict.fromkeys(["rank", "rank_low", "rank_high"], "integer"),
    "off_axis_rate": "double",
    **dict.fromkeys(["scaled_votes", "classification_errors"], "integer"),
    "skip_reason": "varchar",
}

# `(select robust)` lets the macro be created before a first build has stored those that it calls.
_MACRO = """
    create {macro}slice_ideal_points({filter_parameters}, robust := true) as table
    with _chosen as materialized (
        select chosen.congress, chosen.chamber, chosen.is_contested
        from (select robust), slice_rollcalls({rollcall_arguments}) as chosen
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
                when people <= {max_members} and people * rollcalls <= {max_cells} then true
                else error(format(
                    'The slice has {{:,}} members and {{:,}} contested roll calls. The limits are '
                    || '{max_members:,} members, and {max_cells:,} members times roll calls. '
                    || 'Choose a term, a chamber or fewer years.', people, rollcalls
                ))
            end as is_allowed
        from _counts
    ),
    _slice as (from slice_votes({filter_arguments}) where (select is_allowed from _size)),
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
"""


def register_scaling(connection: DuckDBPyConnection, **template: str) -> None:
    """Add `scale_votes` and the macro over it. `template` has the parts that slice macros share."""
    parameters = (
        "integer[]",
        "double[]",
        "bigint[]",
        "bigint[]",
        "tinyint[]",
        "boolean",
        "integer",
    )
    fields = ", ".join(f"{name} {kind}" for name, kind in MEMBER_FIELDS.items())
    connection.create_function(
        "scale_votes", _scale_votes, list(map(sqltype, parameters)), sqltype(f"struct({fields})[]")
    )
    connection.execute(_MACRO.format(max_members=MAX_MEMBERS, max_cells=MAX_CELLS, **template))


def _scale_votes(
    ids: Any, leanings: Any, members: Any, rollcalls: Any, yeas: Any, robust: bool, seed: int
) -> Any:
    """Scale a slice, given two lists by member and three by vote, which count from 1."""
    import numpy as np
    from threadpoolctl import threadpool_limits

    from udfs.scaling.chambers import scale_slice

    signs = np.zeros((len(ids), max(rollcalls, default=0)), np.int8)
    signs[np.array(members, int) - 1, np.array(rollcalls, int) - 1] = np.where(yeas, yeas, -1)
    # As in a build, since the number of threads changes the last digits.
    with threadpool_limits(1):
        return scale_slice(np.array(ids), signs, np.array(leanings, float), robust, seed)
