from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.scaling.chambers import scale_chamber
from warehouse.dbt_plugin import map_chambers


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    return map_chambers(
        dbt,
        session,
        scale_chamber,
        ballots=dbt.ref("int_ballots"),
        seats=dbt.ref("int_scaling_seats"),
        settings=dbt.ref("int_fit_settings"),
    )
