"""What Python models share: running a function over the changed chambers, and storing rows."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection, DuckDBPyRelation
from tqdm import tqdm

from loaders.sql import literal
from warehouse.build.workers import workers
from warehouse.storage.database import identifier

# How many parts one query reads. For most parts, a query of their own would take longer than
# computing them.
_BATCH = 32


def map_chambers(
    dbt: Any,
    session: DuckDBPyConnection,
    compute: Callable[..., pd.DataFrame],
    **inputs: DuckDBPyRelation,
) -> pd.DataFrame:
    """Call `compute` in other processes, for each pending part of a `per_chamber` model.

    It gets each input as a keyword: a frame of the part's rows without the key columns, in no
    order unless the relation is ordered. The keys are added to the rows that it returns.
    """
    model = dbt.this.identifier
    pending = session.execute(
        f"select * exclude (input_hash) from scratch.{identifier(model + '_pending')} "
        "order by all desc"
    ).df()
    futures: list[Future[pd.DataFrame]] = []
    with tqdm(desc=model, total=len(pending), leave=False, disable=None, delay=1) as bar:
        try:
            for start in range(0, len(pending), _BATCH):
                batch = pending[start : start + _BATCH]
                frames = {name: _read(session, rows, batch) for name, rows in inputs.items()}
                for at in range(len(batch)):
                    futures.append(workers().submit(compute, **{n: frames[n][at] for n in frames}))
                    futures[-1].add_done_callback(lambda _: bar.update())
                # Wait for the earlier batches, so that their inputs do not pile up in memory.
                for future in futures[:start]:
                    future.result()
            results = {
                at: rows for at, future in enumerate(futures) if len(rows := future.result())
            }
        finally:
            for future in futures:
                future.cancel()
    if not results:
        return pd.DataFrame()
    rows = pd.concat(results)
    keys = pending.iloc[rows.index.get_level_values(0)]
    return rows.reset_index(drop=True).assign(**keys.reset_index(drop=True))


def _read(
    session: DuckDBPyConnection, relation: DuckDBPyRelation, parts: pd.DataFrame
) -> list[pd.DataFrame]:
    """Return the relation's rows for each of the parts."""
    keys = [key for key in parts if key in relation.columns]
    if not keys:
        return [relation.df()] * len(parts)
    wanted = " or ".join(
        " and ".join(f"{key} = {literal(value)}" for key, value in part.items())
        for part in parts[keys].drop_duplicates().to_dict("records")
    )
    rows = session.execute(f"from ({relation.sql_query()}) where {wanted}").df()
    places = rows.groupby(keys).indices
    rows = rows.drop(columns=keys)
    masked = [name for name in rows if hasattr(rows[name].dtype, "numpy_dtype")]

    def pick(part: tuple[Any, ...]) -> pd.DataFrame:
        own = rows.take(places.get(part if part[1:] else part[0], [])).reset_index(drop=True)
        # One null makes a column nullable for the whole batch. Undo that where this part has none,
        # so that its types do not depend on its neighbours.
        plain = {name: own[name].dtype.numpy_dtype for name in masked if not own[name].hasnans}
        return own.astype(plain) if plain else own

    return list(map(pick, parts[keys].itertuples(index=False)))


def store_rows(
    rows: pd.DataFrame | DuckDBPyRelation, connection: DuckDBPyConnection, table: str, shape: str
) -> None:
    """Store a model's result in a table with the columns of the query `shape`. NaN becomes null."""
    connection.execute(f"create or replace table {table} as {shape}")
    if len(rows.columns):
        connection.register("model_rows", rows)
        connection.execute(f"insert into {table} by name select * from model_rows")
        connection.unregister("model_rows")
