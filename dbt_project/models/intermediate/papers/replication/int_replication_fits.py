from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.networks.chambers import fit_chamber
from warehouse.dbt_plugin import map_chambers


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    ballots = dbt.ref("int_replication_ballots")
    return map_chambers(
        dbt,
        session,
        fit_chamber,
        ballots=ballots,
        voters=ballots.select("congress, chamber, icpsr, party_code"),
        settings=dbt.ref("int_methods").filter("method = 'replication'"),
    )
