"""The table that holds the regressions of every study."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import pandas as pd

from udfs.statistics.regression import Fit, NotEstimable


class ModelKey(NamedTuple):
    method: str
    study: str
    model: str
    chamber: str


def coefficient_table(models: Mapping[ModelKey, Callable[[], Fit]]) -> pd.DataFrame:
    """Fit each model, giving a row per term, or one row with only a reason if it is not estimable.

    >>> from udfs.statistics.regression import ols
    >>> data = pd.DataFrame({"y": [1.0, 2.0], "x": [None, None]})
    >>> key = ModelKey("default", "example", "line", "House")
    >>> coefficient_table({key: lambda: ols(data, "y", ["x"])})["skip_reason"].tolist()
    ['missing input: no values of x']
    """
    rows = [key._asdict() | row for key, estimate in models.items() for row in term_rows(estimate)]
    return pd.DataFrame(rows)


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
