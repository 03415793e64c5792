from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.networks.agreement import has_tie
from udfs.networks.fitting import fit_network
from udfs.networks.modularity import modularity
from udfs.networks.pairs import pair_matrix
from warehouse.dbt_plugin import map_chambers


def fit(pairs: pd.DataFrame, members: pd.DataFrame, method: pd.DataFrame) -> pd.DataFrame:
    members = members.sort_values("icpsr")
    adjacency = pair_matrix(members.icpsr, pairs.icpsr_a, pairs.icpsr_b, pairs.agreement)
    tied = has_tie(adjacency)
    if not tied.any():
        return pd.DataFrame()
    network = fit_network(adjacency[tied][:, tied], method.seed[0], method.self_agreement[0])
    return pd.DataFrame(
        {
            "icpsr": members.icpsr[tied],
            "community": network.communities,
            "divisiveness": network.divisiveness,
            "solidarity": network.solidarity,
            "rank": range(1, tied.sum() + 1),
            "eigenvalue": network.eigenvalues,
            "max_modularity": network.max_modularity,
            "party_modularity": modularity(network.matrix, members.party_code[tied]),
        }
    )


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    pairs = dbt.ref("int_ties")
    members = dbt.ref("int_network_candidates").select(
        "method, congress, chamber, icpsr, party_code"
    )
    return map_chambers(
        dbt, session, fit, pairs=pairs, members=members, method=dbt.ref("int_methods")
    )
