from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.papers.reelection import reelection_models
from udfs.statistics.regression import coefficient_table
from warehouse.dbt_plugin import map_chambers


def fit(method: pd.DataFrame, sample: pd.DataFrame) -> pd.DataFrame:
    return coefficient_table(reelection_models(sample, method.name[0])).to_pandas()


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    method = dbt.ref("int_methods").select("method, method as name")
    return map_chambers(dbt, session, fit, method=method, sample=dbt.ref("reelection_sample"))
