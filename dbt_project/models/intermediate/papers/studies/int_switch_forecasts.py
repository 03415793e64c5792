from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.papers.majority_switches import FORECASTERS, switch_forecasts
from warehouse.dbt_plugin import map_chambers


def forecast(series: pd.DataFrame) -> pd.DataFrame:
    return pd.concat(
        switch_forecasts(series, predictors).assign(model=name)
        for name, predictors in FORECASTERS.items()
    )


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    series = dbt.ref("int_congress_series").filter("method = 'default'").order("congress")
    return map_chambers(dbt, session, forecast, series=series)
