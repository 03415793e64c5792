from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.people.rankings import fair_scores
from udfs.people.records import read_records
from warehouse.dbt_plugin import map_chambers


def score(ballots: pd.DataFrame, settings: pd.DataFrame) -> pd.DataFrame:
    if ballots.empty:
        return pd.DataFrame()
    records, rows, _ = read_records(ballots)
    scores = fair_scores(records, rows["is_majority"].notna().to_numpy(), settings.seed[0])
    return pd.DataFrame({"person_id": rows["person_id"].unique(), **scores._asdict()})


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    ballots = dbt.ref("int_sided_ballots").filter("is_regular")
    return map_chambers(dbt, session, score, ballots=ballots, settings=dbt.ref("int_fit_settings"))
