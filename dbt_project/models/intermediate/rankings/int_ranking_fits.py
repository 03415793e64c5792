from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.ballots import unpack
from udfs.networks.centrality import power_centrality
from udfs.networks.slices import fit_slice
from warehouse.dbt_plugin import map_chambers


def refit(ballots: pd.DataFrame, settings: pd.DataFrame) -> pd.DataFrame:
    ids, signs, is_contested = unpack(ballots)
    fit = fit_slice(signs[:, is_contested], settings.min_votes[0], settings.seed[0])
    if fit is None:
        return pd.DataFrame()
    return pd.DataFrame(
        {
            "icpsr": ids[fit.is_in_network],
            "community": fit.network.communities,
            "divisiveness": fit.network.divisiveness,
            "solidarity": fit.network.solidarity,
            "centrality": power_centrality(fit.adjacency),
        }
    )


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    ballots = dbt.ref("int_person_ballots").filter("is_regular")
    return map_chambers(
        dbt,
        session,
        refit,
        ballots=ballots.select("congress, chamber, icpsr, voted, yeas, contested"),
        settings=dbt.ref("int_fit_settings"),
    )
