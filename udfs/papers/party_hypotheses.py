"""Sinclair et al.'s six hypotheses on why parties agree: time, majority size and party culture."""

from collections.abc import Callable
from functools import partial

import pandas as pd

from udfs.papers.coefficients import ModelKey
from udfs.statistics.regression import Fit, ols

FIRST_CONGRESS, LAST_PRINTED_CONGRESS = 90, 110
TREND, SIZE, CULTURE = "congress", "seat_advantage", "is_republican_majority"

HYPOTHESES = {
    "h1_1_same_party": ("same_party", [TREND]),
    "h1_2_cross_party": ("cross_party", [TREND]),
    "h2_1_same_party": ("same_party", [SIZE]),
    "h2_1_majority_pairs": ("majority_pairs", [SIZE]),
    "h2_1_minority_pairs": ("minority_pairs", [SIZE]),
    "h2_2_cross_party": ("cross_party", [SIZE]),
    "h3_1_same_party": ("same_party", [CULTURE]),
    "h3_2_cross_party": ("cross_party", [CULTURE]),
    "joint_same_party": ("same_party", [SIZE, CULTURE]),
    "joint_cross_party": ("cross_party", [SIZE, CULTURE]),
}
MODELS = HYPOTHESES | {
    f"{name}_with_trend": (outcome, [*predictors, TREND])
    for name, (outcome, predictors) in HYPOTHESES.items()
    if TREND not in predictors
}


def hypothesis_models(
    series: pd.DataFrame, method: str, chamber: str
) -> dict[ModelKey, Callable[[], Fit]]:
    """List the models of one chamber's Congresses; the replication has only the paper's sample."""
    since = series[series.congress >= FIRST_CONGRESS]
    samples = {}
    if chamber == "House":
        samples["sinclair_90_110"] = since[since.congress <= LAST_PRINTED_CONGRESS]
    if method == "default":
        samples["sinclair_since_90"] = since
    return {
        ModelKey(method, study, model, chamber): partial(ols, sample, outcome, predictors)
        for study, sample in samples.items()
        for model, (outcome, predictors) in MODELS.items()
    }
