from collections.abc import Callable
from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.papers.coefficients import ModelKey, coefficient_table
from udfs.papers.majority_switches import switch_models
from udfs.papers.party_hypotheses import hypothesis_models
from udfs.statistics.regression import Fit


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    congresses = dbt.ref("int_congress_series").order("congress").df()
    models: dict[ModelKey, Callable[[], Fit]] = {}
    for (method, chamber), series in congresses.groupby(["method", "chamber"]):
        models |= hypothesis_models(series, method, chamber)
        models |= switch_models(series, method, chamber)
    return coefficient_table(models)
