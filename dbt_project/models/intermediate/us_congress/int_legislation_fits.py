from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.ballots import unpack
from udfs.networks.resampling import resample
from udfs.networks.slices import fit_slice
from warehouse.dbt_plugin import map_chambers


def refit(agenda: pd.DataFrame, ballots: pd.DataFrame, settings: pd.DataFrame) -> pd.DataFrame:
    if agenda.empty:
        return pd.DataFrame()
    _, signs, is_contested = unpack(
        ballots.assign(contested=[agenda.legislation[0]] * len(ballots))
    )
    signs, seed = signs[:, is_contested], settings.seed[0]
    fit = fit_slice(signs, settings.min_votes[0], seed)
    if fit is None:
        return pd.DataFrame()
    row = {"max_modularity": fit.network.max_modularity}
    if certainty := resample(signs[fit.is_in_network], fit.network.communities, seed):
        row |= {"modularity_low": certainty.low, "modularity_high": certainty.high}
    return pd.DataFrame([row])


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    agendas = dbt.ref("int_legislation_agendas")
    return map_chambers(
        dbt,
        session,
        refit,
        agenda=agendas.filter("is_typed and legislation_rollcalls < contested_rollcalls"),
        ballots=dbt.ref("int_ballots"),
        settings=dbt.ref("int_fit_settings"),
    )
