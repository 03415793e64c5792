from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.networks.bounds import is_proven, upper_bound
from udfs.networks.modularity import modularity_matrix
from udfs.networks.pairs import pair_matrix
from warehouse.dbt_plugin import map_chambers


def prove(members: pd.DataFrame, pairs: pd.DataFrame, method: pd.DataFrame) -> pd.DataFrame:
    if members.empty:
        return pd.DataFrame()
    adjacency = pair_matrix(members.icpsr, pairs.icpsr_a, pairs.icpsr_b, pairs.agreement)
    found = members.max_modularity[0]
    bound = upper_bound(modularity_matrix(adjacency), found, method.seed[0])
    return pd.DataFrame(
        {
            "max_modularity": [found],
            "modularity_upper_bound": bound,
            "is_proven_optimal": is_proven(found, bound),
        }
    )


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    return map_chambers(
        dbt,
        session,
        prove,
        members=dbt.ref("int_network_fits").filter("method = 'default'"),
        pairs=dbt.ref("int_ties").filter("method = 'default'"),
        method=dbt.ref("int_methods").filter("method = 'default'"),
    )
