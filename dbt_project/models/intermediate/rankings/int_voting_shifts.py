from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection

from udfs.people.records import read_records
from udfs.people.shifts import FEWEST_VOTES, Shift, find_shifts
from warehouse.dbt_plugin import map_chambers

TOO_FEW = f"Nobody cast {2 * FEWEST_VOTES} votes on which their party opposed the rest."


def search(ballots: pd.DataFrame) -> pd.DataFrame:
    records, rows, rollnumbers = read_records(ballots)
    found = find_shifts(records)
    if found is None:
        return pd.DataFrame({"skip_reason": [TOO_FEW]})
    shifts = pd.DataFrame(found, columns=Shift._fields)
    shifts["icpsr"] = rows["icpsr"].to_numpy()[shifts.pop("row").to_numpy(int)]
    for which in ("", "earliest_", "latest_"):
        shifts[f"{which}rollnumber"] = rollnumbers[shifts.pop(f"{which}column").to_numpy(int)]
    return shifts


def model(dbt: Any, session: DuckDBPyConnection) -> pd.DataFrame:
    return map_chambers(dbt, session, search, ballots=dbt.ref("int_sided_ballots"))
