from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from duckdb import DuckDBPyConnection

from udfs.arrays import Labels, Signs
from udfs.ballots import unpack
from udfs.networks.cohesive_groups import cohesive_groups
from udfs.networks.factions import best_split
from warehouse.dbt_plugin import map_chambers


def small_groups(ids: Labels, signs: Signs) -> list[dict[str, Any]]:
    rows = []
    for number, group in enumerate(cohesive_groups(signs), start=1):
        row = group._asdict() | {"group_number": number, "split": group.verdict}
        is_member, supports = row.pop("is_member"), row.pop("supports")
        members = pa.table({"icpsr": ids, "support": supports}).filter(is_member)
        rows.append(row | {"members": members.to_pylist()})
    return rows


def split_party(ids: Labels, signs: Signs, seed: int) -> dict[str, Any]:
    factions = np.ones_like(ids)
    row: dict[str, Any] = {"cohesive_groups": small_groups(ids, signs) or None}
    if split := best_split(signs, seed):
        row |= split._asdict() | {"split": split.verdict}
        del row["sides"], row["is_cohesive"]
        if split.verdict != "none":
            factions = split.sides
    return row | {"members": pa.table({"icpsr": ids, "faction": factions}).to_pylist()}


def split_parties(
    voters: pd.DataFrame, ballots: pd.DataFrame, settings: pd.DataFrame
) -> pd.DataFrame:
    votes = unpack(ballots)
    return pd.DataFrame(
        {"party_code": code} | split_party(np.sort(ids), votes.contested(ids), settings.seed[0])
        for code, ids in voters.groupby("party_code").icpsr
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
