from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.networks.blocs import Group, link_groups


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    rosters = dbt.ref("int_group_members").aggregate("group_id, list(person_id)")
    people = {group_id: frozenset(roster) for group_id, roster in rosters.fetchall()}
    terms = dict(dbt.ref("stg_terms").select("congress, term_index").fetchall())
    founders: dict[str, str] = {}
    for _, groups in dbt.ref("int_groups").df().groupby(["level", "chamber"]):
        founders |= link_groups(
            Group(terms[group.congress], group.group_id, group.label, people[group.group_id])
            for group in groups.itertuples()
        )
    return pd.DataFrame(sorted(founders.items()), columns=["group_id", "bloc_id"])
