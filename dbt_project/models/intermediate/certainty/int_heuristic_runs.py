from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.networks.heuristics import run_heuristics
from udfs.networks.pairs import pair_matrix
from warehouse.dbt_plugin import map_chambers


def run(members: pd.DataFrame, pairs: pd.DataFrame, method: pd.DataFrame) -> pd.DataFrame:
    adjacency = pair_matrix(members.icpsr, pairs.icpsr_a, pairs.icpsr_b, pairs.agreement)
    return pd.DataFrame(
        {
            "heuristic_number": outcome.number,
            "heuristic": outcome.name,
            "unrefined_modularity": outcome.unrefined_modularity,
            "modularity": outcome.modularity,
            "community_count": outcome.communities.max(),
        }
        for outcome in run_heuristics(adjacency, int(method.seed[0]), method.self_agreement[0])
    )


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    return map_chambers(
        dbt,
        session,
        run,
        members=dbt.ref("int_network_fits"),
        pairs=dbt.ref("int_ties"),
        method=dbt.ref("int_methods"),
    )
