from typing import Any

import numpy as np
import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.arrays import Signs
from udfs.ballots import unpack
from udfs.networks.factions import best_split
from warehouse.dbt_plugin import map_chambers


def split_party(icpsrs: pd.Series, signs: Signs, seed: int) -> dict[str, Any]:
    members = pd.DataFrame({"icpsr": icpsrs, "faction": 1})
    split = best_split(signs, seed)
    if split is None:
        return {"members": members.to_dict("records")}
    measures = split._asdict()
    sides = measures.pop("sides")
    if split.verdict != "none":
        members["faction"] = sides
    return {"split": split.verdict, "members": members.to_dict("records"), **measures}


def split_parties(
    voters: pd.DataFrame, ballots: pd.DataFrame, settings: pd.DataFrame
) -> pd.DataFrame:
    ids, signs, is_contested = unpack(ballots)
    signs = signs[:, is_contested]
    return pd.DataFrame(
        {"party_code": code}
        | split_party(party.icpsr, signs[np.isin(ids, party.icpsr)], settings.seed[0])
        for code, party in voters.sort_values("icpsr").groupby("party_code")
    )


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    voters = dbt.ref("int_bloc_voters").filter("is_main_party")
    return map_chambers(
        dbt,
        session,
        split_parties,
        voters=voters.select("congress, chamber, icpsr, party_code"),
        ballots=dbt.ref("int_ballots"),
        settings=dbt.ref("int_fit_settings"),
    )
