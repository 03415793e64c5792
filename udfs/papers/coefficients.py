"""The table that holds the regressions of every study."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import pandas as pd
import pyarrow as pa

from udfs.statistics.regression import Fit, NotEstimable

COEFFICIENTS = pa.schema(
    {
        "method": pa.string(),
        "study": pa.string(),
        "model": pa.string(),
        "chamber": pa.string(),
        "term": pa.string(),
        "estimate": pa.float64(),
        "std_error": pa.float64(),
        "p_value": pa.float64(),
        "observations": pa.int32(),
        "skip_reason": pa.string(),
    }
)


class ModelKey(NamedTuple):
    method: str
    study: str
    model: str
    chamber: str


def coefficient_table(models: Mapping[ModelKey, Callable[[], Fit]]) -> pa.Table:
    """Fit each model, giving a row per term, or one row with only a reason if it is not estimable.

    >>> from udfs.statistics.regression import ols
    >>> data = pd.DataFrame({"y": [1.0, 2.0], "x": [None, None]})
    >>> key = ModelKey("default", "example", "line", "House")
    >>> coefficient_table({key: lambda: ols(data, "y", ["x"])})["skip_reason"].to_pylist()
    ['missing input: no values of x']
    """
    rows = [key._asdict() | row for key, estimate in models.items() for row in term_rows(estimate)]
    return pa.Table.from_pylist(rows, COEFFICIENTS)


def term_rows(estimate: Callable[[], Fit]) -> list[dict[str, Any]]:
    """Return one model's rows of the coefficient table, without its key."""
    try:
        fit = estimate()
    except NotEstimable as reason:
        return [{"skip_reason": str(reason)}]
    figures = {"estimate": fit.estimates, "std_error": fit.std_errors, "p_value": fit.p_values}
    return [
        {"term": term, "observations": fit.observations}
        | {name: values[index] for name, values in figures.items() if pd.notna(values[index])}
        for index, term in enumerate(fit.terms)
    ]
