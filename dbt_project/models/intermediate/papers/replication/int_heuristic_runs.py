from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.ballots import unpack
from udfs.networks.agreement import agreement_matrix
from udfs.papers.heuristics import run_heuristics
from warehouse.dbt_plugin import map_chambers


def run(members: pd.DataFrame, ballots: pd.DataFrame, method: pd.DataFrame) -> pd.DataFrame:
    adjacency = agreement_matrix(unpack(ballots).contested(members.icpsr))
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
    columns = "congress, chamber, icpsr, voted, yeas, contested"
    stated = dbt.ref("int_ballots").select(f"'default' as method, {columns}")
    replicated = dbt.ref("int_replication_ballots").select(f"'replication' as method, {columns}")
    return map_chambers(
        dbt,
        session,
        run,
        members=dbt.ref("int_study_scores"),
        ballots=stated.union(replicated),
        method=dbt.ref("int_methods"),
    )
