from typing import Any

import numpy as np
import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.arrays import Signs
from udfs.ballots import unpack
from udfs.networks.factions import best_split
from warehouse.dbt_plugin import map_chambers


def split_party(signs: Signs, seed: int) -> dict[str, Any]:
    split = best_split(signs, seed)
    if split is None:
        return {"faction": 1}
    measures = split._asdict()
    sides = measures.pop("sides")
    return {"faction": 1 if split.verdict == "none" else sides, "split": split.verdict, **measures}


def split_parties(
    voters: pd.DataFrame, ballots: pd.DataFrame, method: pd.DataFrame
) -> pd.DataFrame:
    ids, signs, is_contested = unpack(ballots)
    signs = signs[:, is_contested]
    parties = [
        party.assign(**split_party(signs[np.isin(ids, party.icpsr)], method.seed[0]))
        for _, party in voters.sort_values("icpsr").groupby("party_code")
    ]
    return pd.concat(parties) if parties else pd.DataFrame()


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    voters = dbt.ref("int_bloc_voters").filter("is_main_party")
    return map_chambers(
        dbt,
        session,
        split_parties,
        voters=voters.select("congress, chamber, icpsr, party_code"),
        ballots=dbt.ref("int_ballots").filter("method = 'default'"),
        method=dbt.ref("int_methods").filter("method = 'default'"),
    )
