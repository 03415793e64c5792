from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.papers.reelection import reelection_surfaces
from warehouse.dbt_plugin import map_chambers


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    # The first ref decides which parts are computed. With the methods first, a method that has no
    # sample still gets a row with the reason.
    dbt.ref("int_methods")
    return map_chambers(dbt, session, reelection_surfaces, sample=dbt.ref("int_reelection_sample"))
