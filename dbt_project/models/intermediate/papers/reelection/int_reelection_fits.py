from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.papers.reelection import model_table, reelection_models
from warehouse.dbt_plugin import map_chambers


def fit(method: pd.DataFrame, sample: pd.DataFrame) -> pd.DataFrame:
    return model_table(reelection_models(sample, method.name[0]))


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    method = dbt.ref("int_methods").select("method, method as name")
    return map_chambers(dbt, session, fit, method=method, sample=dbt.ref("int_reelection_sample"))
