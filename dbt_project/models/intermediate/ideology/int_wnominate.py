from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.ballots import unpack
from udfs.scaling.wnominate import MIN_VOTES, UnscalableError, wnominate
from warehouse.dbt_plugin import map_chambers

UNSCALED = f"Fewer than {MIN_VOTES} contested votes, or none shared with the members scaled."


def scale(ballots: pd.DataFrame) -> pd.DataFrame:
    ids, signs, is_contested = unpack(ballots)
    try:
        scaling = wnominate(signs[:, is_contested])
    except UnscalableError as error:
        return pd.DataFrame({"icpsr": ids, "skip_reason": str(error)})
    columns = scaling._asdict()
    is_scaled, (dim1, dim2) = columns.pop("is_scaled"), columns.pop("points").T
    scaled = pd.DataFrame({"icpsr": ids[is_scaled], "dim1": dim1, "dim2": dim2, **columns})
    return pd.concat([scaled, pd.DataFrame({"icpsr": ids[~is_scaled], "skip_reason": UNSCALED})])


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    ballots = dbt.ref("int_ballots").filter("method = 'default'")
    return map_chambers(dbt, session, scale, ballots=ballots)
