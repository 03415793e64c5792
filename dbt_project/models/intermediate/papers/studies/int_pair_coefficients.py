from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.ballots import unpack
from udfs.papers.coefficients import term_rows
from udfs.papers.dyads import trait_regression
from warehouse.dbt_plugin import map_chambers


def fit(ballots: pd.DataFrame, traits: pd.DataFrame) -> pd.DataFrame:
    if ballots.empty:
        return pd.DataFrame()
    ids, signs, _ = unpack(ballots)
    members = traits.set_index("icpsr").loc[ids]
    return pd.DataFrame(term_rows(lambda: trait_regression(signs, members)))


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    ballots = dbt.ref("int_ballots")
    return map_chambers(dbt, session, fit, ballots=ballots, traits=dbt.ref("int_member_traits"))
