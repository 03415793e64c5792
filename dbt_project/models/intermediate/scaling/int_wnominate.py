from typing import Any

import pandas as pd
import pyarrow as pa
from duckdb import DuckDBPyConnection

from udfs.ballots import unpack
from udfs.nesting import nested
from udfs.scaling.scalable import MIN_VOTES, UnscalableError, two_way_choices
from udfs.scaling.wnominate import wnominate
from warehouse.dbt_plugin import map_chambers


def scale(ballots: pd.DataFrame) -> pd.DataFrame:
    votes = unpack(ballots)
    try:
        scaling = wnominate(two_way_choices(votes.contested()))
    except UnscalableError as error:
        return pd.DataFrame({"skip_reason": [str(error)]})
    columns = scaling._asdict()
    row = {name: columns.pop(name) for name in ("rollcalls", "beta", "second_weight")}
    is_scaled, (dim1, dim2) = columns.pop("is_scaled"), columns.pop("points").T
    members = pa.table({"icpsr": votes.ids[is_scaled], "dim1": dim1, "dim2": dim2, **columns})
    return pd.DataFrame(row | {"min_votes": MIN_VOTES, "members": nested(members)})


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    ballots = dbt.ref("int_ballots")
    return map_chambers(dbt, session, scale, ballots=ballots)
