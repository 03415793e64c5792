from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.papers.majority_switches import switch_curve
from warehouse.dbt_plugin import map_chambers


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    series = dbt.ref("int_congress_series").order("congress")
    return map_chambers(dbt, session, switch_curve, series=series)
