from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.ballots import unpack
from udfs.networks.agreement import agreement_matrix
from udfs.networks.bounds import is_proven, upper_bound
from udfs.networks.modularity import modularity_matrix
from warehouse.dbt_plugin import map_chambers


def prove(network: pd.DataFrame, ballots: pd.DataFrame, settings: pd.DataFrame) -> pd.DataFrame:
    if network.empty:
        return pd.DataFrame()
    adjacency = agreement_matrix(unpack(ballots).contested(network.icpsrs[0]))
    found = network.max_modularity[0]
    bound = upper_bound(modularity_matrix(adjacency), found, settings.seed[0])
    return pd.DataFrame(
        {
            "max_modularity": [found],
            "modularity_upper_bound": bound,
            "is_proven_optimal": is_proven(found, bound),
        }
    )


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    networks = dbt.ref("int_network_fits").filter("members is not null")
    return map_chambers(
        dbt,
        session,
        prove,
        network=networks.select(
            "congress, chamber, max_modularity, [member.icpsr for member in members] as icpsrs"
        ),
        ballots=dbt.ref("int_ballots"),
        settings=dbt.ref("int_fit_settings"),
    )
