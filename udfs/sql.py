"""The thin layer that offers the numerical functions to DuckDB.

Every connection pays for this module, so the numerics are imported when a function is called.
"""

from typing import Any

from duckdb import DuckDBPyConnection, sqltype

from udfs.networks.limits import MAX_MEMBERS, OVER_THE_LIMIT
from udfs.scaling.sql import register_scaling

FILTERS = ("members", "since", "until", "vote_type", "rollnumbers", "among", "topic")
"""What the stored macro `slice_votes` takes after a Congress and a chamber, in its order."""

_SCORES = """struct(
    member bigint, community integer, divisiveness double, solidarity double,
    contested_votes integer, network_size integer, max_modularity double,
    modularity_low double, modularity_high double
)[]"""

# A macro stored in the file may not call Python, so these live as long as the connection. DuckDB
# checks a new macro's body up to its first parameter, so `(select recount)` lets them be created
# before a first build has stored the macros that they call.
_MACROS = """
    create {macro}communities_of(votes_table, by_person := false, recount := false)
    as table
    with _fit as materialized (
        select roster,
            unnest(fit_positions(members, rollcalls, yeas::tinyint[], min_votes, seed)) as scores
        from (select recount), intermediate.int_network_input(votes_table, by_person, recount)
    )
    select * exclude (member) from (select unnest(roster[scores.member]), unnest(scores) from _fit);

    create {macro}slice_communities({community_parameters}) as table
    -- Chambers that are chosen whole can show a slice to be too large before a vote is read.
    with _chosen_chambers as (
        select chosen.congress, chosen.chamber, count(*)
        from (select recount), slice_rollcalls({rollcall_arguments}) as chosen
        where members is null and congress is null
        group by all
        intersect
        select held.congress, held.chamber, count(*) from main.rollcalls as held group by all
    ),
    _size as (
        select count(distinct person_id) as people, case when people <= {limit} then true
            else error(format('The slice has at least {{:,}} {advice}', people)) end as is_allowed
        from _chosen_chambers join main.member_scores using (congress, chamber)
    ),
    _slice as (
        from slice_votes({filter_arguments})
        where (select is_allowed from _size)
    )
    select scores.* from (select recount), communities_of('_slice', by_person, recount) as scores;
"""


def register_functions(
    connection: DuckDBPyConnection, catalog: str | None = None, filters: tuple[str, ...] = FILTERS
) -> None:
    """Add the Python functions, and the table functions over them that take `filters`.

    Those are temporary, and so hidden from cursors, unless given an in-memory `catalog`.
    """
    names = ("congress", "chamber", *filters)
    optional = [f"{name} := null" for name in names]
    template = {
        "macro": f"macro {catalog}." if catalog else "temp macro ",
        "filter_parameters": ", ".join(optional),
        "filter_arguments": ", ".join(names),
        "rollcall_arguments": ", ".join(name for name in names if name != "members"),
    }
    # Callers give its options by position, straight after `among`.
    optional.insert(names.index("among") + 1, "by_person := false, recount := false")
    # A number can also be an abstention, as `vote_signs` reads it.
    for name, votes in (("fit_votes", "boolean[]"), ("fit_positions", "tinyint[]")):
        parameters = ("bigint[]", "bigint[]", votes, "integer", "integer")
        connection.create_function(
            name, _fit_votes, list(map(sqltype, parameters)), sqltype(_SCORES)
        )
    connection.execute(
        _MACROS.format(
            community_parameters=", ".join(optional),
            limit=MAX_MEMBERS,
            advice=OVER_THE_LIMIT,
            **template,
        )
    )
    register_scaling(connection, **template)


def _fit_votes(members: Any, rollcalls: Any, yeas: Any, min_votes: int, seed: int) -> Any:
    """Score the members of a slice, given three lists with an item per vote. A null is no vote."""
    import numpy as np

    from udfs.networks.slices import fit_slice, slice_interval, vote_signs

    votes = np.stack([np.array(items, object) for items in (members, rollcalls, yeas)])
    ids, signs = vote_signs(*votes[:, np.not_equal(votes, np.array(None)).all(axis=0)])
    fit = fit_slice(signs, min_votes, seed)
    if fit is None:
        return []
    network, counts = fit.network, np.count_nonzero(signs[fit.is_in_network], axis=1)
    low, high = slice_interval(signs, fit, seed)
    return [
        {
            "member": int(member),
            "community": int(network.communities[row]),
            "divisiveness": network.divisiveness[row],
            "solidarity": None if np.isnan(network.solidarity[row]) else network.solidarity[row],
            "contested_votes": int(counts[row]),
            "network_size": len(counts),
            "max_modularity": network.max_modularity,
            "modularity_low": low,
            "modularity_high": high,
        }
        for row, member in enumerate(ids[fit.is_in_network])
    ]
