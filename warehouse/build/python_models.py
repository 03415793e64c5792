"""What Python models share: running a function over the changed chambers, and storing rows."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import pandas as pd
from duckdb import DuckDBPyConnection, DuckDBPyRelation
from tqdm import tqdm

from loaders.sql import literal
from warehouse.build.workers import WORKERS, workers
from warehouse.storage.database import CATALOG, identifier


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
    parts = pending.to_dict("records")
    sources = {
        name: (relation.sql_query(), [key for key in pending if key in relation.columns])
        for name, relation in inputs.items()
    }

    def read(query: str) -> pd.DataFrame:
        with session.cursor() as cursor:
            cursor.execute(f"use {CATALOG}")
            return cursor.execute(query).df()

    read_shared = cache(read)

    def run(part: dict[str, Any]) -> pd.DataFrame:
        frames = {}
        for name, (query, keys) in sources.items():
            if keys:
                match = " and ".join(f"{key} = {literal(part[key])}" for key in keys)
                query = f"select * exclude ({', '.join(keys)}) from ({query}) where {match}"
            frames[name] = read(query) if "congress" in keys else read_shared(query)
        return executor.submit(compute, **frames).result().assign(**part)

    # Twice the workers, so that each finds its next part already read.
    executor, pool = workers(), ThreadPoolExecutor(2 * WORKERS)
    try:
        results = tqdm(
            pool.map(run, parts), model, len(parts), leave=False, unit="part", disable=None, delay=1
        )
        frames = [frame for frame in results if len(frame)]
    finally:
        pool.shutdown(cancel_futures=True)
    return pd.concat(frames, ignore_index=True) if frames else pd.DataFrame()


def store_rows(
    rows: pd.DataFrame | DuckDBPyRelation, connection: DuckDBPyConnection, table: str, shape: str
) -> None:
    """Store a model's result in a table with the columns of the query `shape`. NaN becomes null."""
    connection.execute(f"create or replace table {table} as {shape}")
    if len(rows.columns):
        connection.register("model_rows", rows)
        connection.execute(f"insert into {table} by name select * from model_rows")
        connection.unregister("model_rows")
