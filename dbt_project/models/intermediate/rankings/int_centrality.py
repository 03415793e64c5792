from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.ballots import unpack
from udfs.networks.agreement import agreement_matrix
from udfs.networks.centrality import power_centrality
from warehouse.dbt_plugin import map_chambers


def score(ballots: pd.DataFrame) -> pd.DataFrame:
    ids, signs, _ = unpack(ballots)
    return pd.DataFrame({"icpsr": ids, "centrality": power_centrality(agreement_matrix(signs))})


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    ballots = dbt.ref("int_ballots")
    return map_chambers(dbt, session, score, ballots=ballots)
