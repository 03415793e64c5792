"""Does modularity foretell a new majority? Waugh et al. section 4, on one chamber's Congresses."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
import scipy

from udfs.arrays import Vector
from udfs.papers.coefficients import ModelKey
from udfs.statistics.loess import loess, loess_errors
from udfs.statistics.regression import Columns, Fit, NotEstimable, complete_rows, logit

OUTCOME = "is_next_switch"
FIRST_DW_NOMINATE_CONGRESS = 46
MIN_CONGRESSES = 25
MIN_RARER_OUTCOMES = 5
MIN_TRAINING_CONGRESSES = 30
CURVE_POINTS = 101

QUADRATIC = ["max_modularity", "max_modularity_squared"]
MODULARITY = ["is_majority_switch", *QUADRATIC, "has_three_communities"]
ECONOMY = ["gdp_change", "cpi_change", "debt_change"]
CONTROLS = ["is_divided_government", "is_midterm", *ECONOMY]
TABLE_1 = {
    "modularity": (1, MODULARITY),
    "wnominate": (1, ["is_majority_switch", "wnominate_distance", "wnominate_distance_squared"]),
    "modularity_since_46": (FIRST_DW_NOMINATE_CONGRESS, MODULARITY),
    "dw_nominate_since_46": (
        FIRST_DW_NOMINATE_CONGRESS,
        ["is_majority_switch", "dw_nominate_distance", "dw_nominate_distance_squared"],
    ),
}
FORECASTERS = {"modularity_only": QUADRATIC, "modularity": MODULARITY}
HINTS = dict.fromkeys(ECONOMY, "pass an economy file to `rollcall build`") | {
    "wnominate_distance": "W-NOMINATE needs `rollcall build --depth full`",
    "dw_nominate_distance": "load a members file with NOMINATE scores",
}


def switch_models(
    series: pd.DataFrame, method: str, chamber: str
) -> dict[ModelKey, Callable[[], Fit]]:
    """List the eight logits of table 1 and the t-test of section 3.3."""
    models: dict[ModelKey, Callable[[], Fit]] = {
        ModelKey(method, "majority_switch", name + suffix, chamber): partial(
            switch_logit, series[series.congress >= first], predictors + controls
        )
        for name, (first, predictors) in TABLE_1.items()
        for suffix, controls in {"": [], "_with_controls": CONTROLS}.items()
    }
    t_test = ModelKey(method, "community_count", "one_tailed_t_test", chamber)
    return models | {t_test: partial(community_t_test, series)}


def switch_logit(series: Columns, predictors: list[str]) -> Fit:
    """Fit the next switch, leaving out an indicator that never varies: the intercept holds it."""
    rows = complete_rows(series, [OUTCOME, *predictors], HINTS)
    terms = [
        name
        for name in predictors
        if not name.startswith(("is_", "has_")) or len(set(rows[name])) > 1
    ]
    _check_size(rows[OUTCOME], max(MIN_RARER_OUTCOMES, len(terms)))
    return logit(rows, OUTCOME, terms)


def _check_size(outcomes: Vector, needed: int) -> None:
    """Refuse a history so short, or so uneventful, that a few switches would draw the whole fit."""
    if len(outcomes) < MIN_CONGRESSES or min(outcomes.sum(), (1 - outcomes).sum()) < needed:
        raise NotEstimable(
            f"too few observations: at least {MIN_CONGRESSES} Congresses are needed, "
            f"{needed} followed by a switch and {needed} by none"
        )


def community_t_test(series: pd.DataFrame) -> Fit:
    """Test, by Welch's t, that modularity is lower with three or more communities than with two."""
    from statsmodels.stats.weightstats import CompareMeans

    many = series.max_modularity[series.community_count > 2].to_numpy(float)
    two = series.max_modularity[series.community_count == 2].to_numpy(float)
    if min(len(many), len(two)) < 3:
        raise NotEstimable(
            f"too few observations: {len(two)} with two communities and {len(many)} with more, "
            "where at least 3 of each are needed"
        )
    if np.ptp(many) == np.ptp(two) == 0:
        raise NotEstimable("no variation: max_modularity is constant in both groups")
    groups = CompareMeans.from_data(many, two)
    _, p_value, _ = groups.ttest_ind(alternative="smaller", usevar="unequal")
    figures = np.array([[many.mean() - two.mean()], [groups.std_meandiff_separatevar], [p_value]])
    return Fit(["has_three_communities"], figures[0], figures[1], figures[2], len(many) + len(two))


def switch_curve(series: pd.DataFrame) -> pd.DataFrame:
    """Return figure 3's curve over the observed range of modularity, or one row with a reason."""
    try:
        values, points = complete_rows(series, [OUTCOME, "max_modularity"]).values()
        _check_size(values, MIN_RARER_OUTCOMES)
        grid = np.linspace(points.min(), points.max(), CURVE_POINTS)
        smooth, errors = loess(points, values, grid), loess_errors(points, values, grid)
    except NotEstimable as reason:
        return pd.DataFrame({"skip_reason": [str(reason)]})
    return pd.DataFrame(
        {
            "max_modularity": grid,
            "smooth": smooth,
            "std_error": errors,
            "switch_probability": smooth.clip(0, 1),
            "observations": len(values),
        }
    )


def switch_forecasts(series: pd.DataFrame, predictors: list[str]) -> pd.DataFrame:
    """Forecast each Congress's next switch from a logit fitted on the Congresses before it.

    Their outcomes are all known by then: the last is whether this Congress has a new majority.
    """
    known = series[["congress", OUTCOME, *predictors]].astype(float).dropna(subset=predictors)
    history = {name: column.to_numpy() for name, column in known.dropna().items()}
    forecasts: list[dict[str, object]] = []
    for now in known.to_dict("records"):
        is_past = history["congress"] < now["congress"]
        if is_past.sum() < MIN_TRAINING_CONGRESSES:
            continue
        past = {name: values[is_past] for name, values in history.items()}
        forecast = {
            "congress": int(now["congress"]),
            "training_congresses": is_past.sum(),
            "base_rate": past[OUTCOME].mean(),
        }
        try:
            fit = switch_logit(past, predictors)
            log_odds = fit.estimates @ [1, *(now[term] for term in fit.terms[1:])]
            forecasts.append(forecast | {"switch_probability": scipy.special.expit(log_odds)})
        except NotEstimable as reason:
            forecasts.append(forecast | {"skip_reason": str(reason)})
    too_few = f"too few observations: a forecast needs {MIN_TRAINING_CONGRESSES} earlier Congresses"
    return pd.DataFrame(forecasts or [{"skip_reason": too_few}])
