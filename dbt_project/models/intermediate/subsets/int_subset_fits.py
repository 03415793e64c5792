from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.networks.subsets import fit_subsets
from warehouse.dbt_plugin import map_chambers


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    return map_chambers(
        dbt,
        session,
        fit_subsets,
        subsets=dbt.ref("int_subsets"),
        ballots=dbt.ref("int_ballots"),
        voters=dbt.ref("int_voters"),
        settings=dbt.ref("int_fit_settings"),
    )
