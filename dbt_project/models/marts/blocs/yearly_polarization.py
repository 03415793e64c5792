from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.arrays import Labels, Signs
from udfs.ballots import unpack
from udfs.networks.factions import MIN_ROLLCALLS
from udfs.networks.modularity import modularity
from udfs.networks.slices import fit_slice
from warehouse.dbt_plugin import map_chambers


def fit_year(signs: Signs, parties: Labels, settings: pd.DataFrame) -> dict[str, Any]:
    fit = fit_slice(signs, settings.min_votes[0], settings.seed[0])
    if fit is None or signs.shape[1] < MIN_ROLLCALLS:
        return {}
    return {
        "network_size": fit.is_in_network.sum(),
        "max_modularity": fit.network.max_modularity,
        "party_modularity": modularity(fit.network.matrix, parties[fit.is_in_network]),
        "community_count": fit.network.communities.max(),
    }


def fit_years(
    rollcalls: pd.DataFrame, ballots: pd.DataFrame, voters: pd.DataFrame, settings: pd.DataFrame
) -> pd.DataFrame:
    ids, signs, _ = unpack(ballots)
    parties = voters.set_index("icpsr").party_code[ids].to_numpy()
    return pd.DataFrame(
        {
            "year": year,
            "first_date": held.date.min(),
            "last_date": held.date.max(),
            "contested_rollcalls": held.is_contested.sum(),
            **fit_year(signs[:, held.rollnumber[held.is_contested] - 1], parties, settings),
        }
        for year, held in rollcalls.groupby("year")
    )


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    return map_chambers(
        dbt,
        session,
        fit_years,
        rollcalls=dbt.ref("int_rollcall_years"),
        ballots=dbt.ref("int_ballots"),
        voters=dbt.ref("int_voters"),
        settings=dbt.ref("int_fit_settings"),
    )
