from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from duckdb import DuckDBPyConnection

from udfs.ballots import unpack
from udfs.nesting import nested
from udfs.networks.resampling import MIN_ROLLCALLS, resample, stability
from warehouse.dbt_plugin import map_chambers

TOO_FEW = f"Resampling needs at least {MIN_ROLLCALLS} contested roll calls."


def measure(members: pd.DataFrame, ballots: pd.DataFrame, settings: pd.DataFrame) -> pd.DataFrame:
    if members.empty:
        return pd.DataFrame()
    members = members.sort_values("icpsr")
    signs = unpack(ballots).contested(members.icpsr)
    communities = members.community.to_numpy(np.int64)
    certainty = resample(signs, communities, settings.seed[0])
    if certainty is None:
        return pd.DataFrame({"skip_reason": [TOO_FEW]})
    stays = stability(communities, certainty.partitions)
    return pd.DataFrame(
        {
            "modularity_low": certainty.low,
            "modularity_high": certainty.high,
            "modularity_std_error": certainty.standard_error,
            "members": nested(pa.table({"icpsr": members.icpsr, "community_stability": stays})),
        }
    )


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    return map_chambers(
        dbt,
        session,
        measure,
        members=dbt.ref("int_member_scores"),
        ballots=dbt.ref("int_ballots"),
        settings=dbt.ref("int_fit_settings"),
    )
