from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.ballots import unpack
from udfs.networks.resampling import resample
from udfs.networks.slices import fit_slice
from warehouse.dbt_plugin import map_chambers


def refit(ballots: pd.DataFrame, method: pd.DataFrame) -> pd.DataFrame:
    _, signs, is_contested = unpack(ballots)
    signs, seed = signs[:, is_contested], method.seed[0]
    fit = fit_slice(signs, method.min_votes[0], seed)
    if fit is None:
        return pd.DataFrame()
    row = {"max_modularity": fit.network.max_modularity}
    if certainty := resample(signs[fit.is_in_network], fit.network.communities, seed):
        row |= {"modularity_low": certainty.low, "modularity_high": certainty.high}
    return pd.DataFrame([row])


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    return map_chambers(
        dbt,
        session,
        refit,
        ballots=dbt.ref("int_legislation_ballots"),
        method=dbt.ref("int_methods").filter("method = 'default'"),
    )
