import numpy as np
import pandas as pd

from udfs.papers.coefficients import ModelKey, coefficient_table
from udfs.statistics.regression import Fit, ols


def test_a_skipped_model_is_one_row_with_only_its_reason():
    variance = Fit(["variance"], np.array([2.0]), np.array([np.nan]), np.array([np.nan]), 7)
    empty = pd.DataFrame(columns=["x", "y"])
    table = coefficient_table(
        {
            ModelKey("default", "s", "fitted", "House"): lambda: variance,
            ModelKey("default", "s", "empty", "House"): lambda: ols(empty, "y", ["x"]),
        }
    )
    assert [row.dropna().to_dict() for _, row in table.iloc[:, 4:].iterrows()] == [
        {"term": "variance", "estimate": 2.0, "observations": 7},
        {"skip_reason": "too few observations: none in the sample"},
    ]
