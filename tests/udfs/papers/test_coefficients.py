import numpy as np
import pandas as pd

from udfs.papers.coefficients import COEFFICIENTS, ModelKey, coefficient_table
from udfs.statistics.regression import Fit, ols


def test_a_skipped_model_is_one_row_with_only_its_reason():
    variance = Fit(["variance"], np.array([2.0]), np.array([np.nan]), np.array([np.nan]), 7)
    table = coefficient_table(
        {
            ModelKey("default", "s", "fitted", "House"): lambda: variance,
            ModelKey("default", "s", "empty", "House"): lambda: ols(pd.DataFrame(), "y", ["x"]),
        }
    )
    assert [list(row.values())[4:] for row in table.to_pylist()] == [
        ["variance", 2.0, None, None, 7, None],
        [None] * 5 + ["too few observations: none in the sample"],
    ]
    assert coefficient_table({}).schema == COEFFICIENTS
