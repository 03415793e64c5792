from collections.abc import Callable
from functools import partial
from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.papers.coefficients import ModelKey
from udfs.papers.majority_switches import switch_models
from udfs.papers.reelection import TABLE_2, MixedFit, model_table, reelection_logit
from udfs.statistics.regression import Fit
from warehouse.dbt_plugin import map_chambers

# The studies fit the other two scopes.
SCOPE = "default_method"


def fit(congresses: pd.DataFrame, members: pd.DataFrame) -> pd.DataFrame:
    if congresses.empty:
        return pd.DataFrame()
    models: dict[ModelKey, Callable[[], Fit | MixedFit]] = {
        ModelKey(SCOPE, "reelection_won", name, "House"): partial(
            reelection_logit, members, "won", predictors
        )
        for name, predictors in TABLE_2.items()
    }
    for chamber, series in congresses.groupby("chamber"):
        models |= switch_models(series, SCOPE, str(chamber))
    return model_table(models)


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    wanted = f"method = '{SCOPE}'"
    congresses = dbt.ref("int_claim_congresses").filter(wanted).order("congress")
    members = dbt.ref("int_claim_members").filter(wanted)
    return map_chambers(dbt, session, fit, congresses=congresses, members=members)
