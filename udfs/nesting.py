"""A small table as one cell of a model's row."""

import pandas as pd
import pyarrow as pa


def nested(table: pa.Table) -> pd.arrays.ArrowExtensionArray:
    """Return a column with one cell: the rows of `table`, as a list of structs.

    Arrow's buffers pass from a worker to DuckDB as they are, where dicts would go value by value.

    >>> nested(pa.table({"icpsr": [1, 2]}))[0]
    [{'icpsr': 1}, {'icpsr': 2}]
    """
    rows = pa.StructArray.from_arrays(
        [column.combine_chunks() for column in table.columns], table.column_names
    )
    return pd.arrays.ArrowExtensionArray(pa.ListArray.from_arrays([0, len(rows)], rows))
