"""The Python functions that the macros call. Lists go in, and a list of records comes out.

Every connection pays for this module, so the numerics are imported when a function is called.
"""

from typing import Any

from duckdb import DuckDBPyConnection, sqltype

_NETWORK_SCORES = """struct(
    member bigint, community integer, divisiveness double, solidarity double,
    contested_votes integer, network_size integer, max_modularity double,
    modularity_low double, modularity_high double
)[]"""

_IDEAL_POINTS = {
    "icpsr": "integer",
    **dict.fromkeys(["score", "score_low", "score_high", "standard_error"], "double"),
    **dict.fromkeys(["rank", "rank_low", "rank_high"], "integer"),
    "off_axis_rate": "double",
    **dict.fromkeys(["scaled_votes", "classification_errors"], "integer"),
    "skip_reason": "varchar",
    "is_off_axis": "boolean",
}


def register_numerics(connection: DuckDBPyConnection) -> None:
    def add(name: str, function: Any, parameters: str, result: str) -> None:
        connection.create_function(
            name, function, list(map(sqltype, parameters.split(", "))), sqltype(result)
        )

    # A number can also be an abstention, as `vote_signs` reads it.
    for name, votes in (("fit_votes", "boolean[]"), ("fit_positions", "tinyint[]")):
        add(name, fit_votes, f"bigint[], bigint[], {votes}, integer, integer", _NETWORK_SCORES)
    add(
        "scale_votes",
        scale_votes,
        "integer[], double[], bigint[], bigint[], tinyint[], boolean, integer",
        f"struct({', '.join(map(' '.join, _IDEAL_POINTS.items()))})[]",
    )


def fit_votes(members: Any, rollcalls: Any, yeas: Any, min_votes: int, seed: int) -> Any:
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


def scale_votes(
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
        members = scale_slice(np.array(ids), signs, np.array(leanings, float), robust, seed)
    members = members.reindex(columns=list(_IDEAL_POINTS)).astype(object)
    return members.where(members.notna(), None).to_dict("records")
