from typing import Any

import numpy as np
import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.arrays import Signs
from udfs.ballots import unpack
from udfs.networks.cohesive_groups import cohesive_groups
from udfs.networks.factions import best_split
from warehouse.dbt_plugin import map_chambers


def small_groups(icpsrs: pd.Series, signs: Signs) -> list[dict[str, Any]]:
    rows = []
    for number, group in enumerate(cohesive_groups(signs), start=1):
        row = group._asdict() | {"group_number": number, "split": group.verdict}
        members = pd.DataFrame({"icpsr": icpsrs, "support": row.pop("supports")})
        members = members[row.pop("is_member")]
        rows.append(row | {"members": members.to_dict("records")})
    return rows


def split_party(icpsrs: pd.Series, signs: Signs, seed: int) -> dict[str, Any]:
    members = pd.DataFrame({"icpsr": icpsrs, "faction": 1})
    row: dict[str, Any] = {"cohesive_groups": small_groups(icpsrs, signs) or None}
    if split := best_split(signs, seed):
        row |= split._asdict() | {"split": split.verdict}
        del row["sides"], row["is_cohesive"]
        if split.verdict != "none":
            members["faction"] = split.sides
    return row | {"members": members.to_dict("records")}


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
