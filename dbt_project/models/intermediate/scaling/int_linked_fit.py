from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.scaling.chambers import scale_history
from warehouse.dbt_plugin import workers


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    ballots, seats = dbt.ref("int_ballots").df(), dbt.ref("int_scaling_seats").df()
    [(step, seed)] = dbt.ref("stg_settings").select("ideology_step, seed").fetchall()
    return workers().submit(scale_history, ballots, seats, step, seed).result()
