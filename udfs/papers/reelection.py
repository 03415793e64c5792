"""Do divisive members lose their seats? Waugh et al. section 5, on one method's sample."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import scipy

from udfs.arrays import Matrix, Vector
from udfs.papers.coefficients import ModelKey
from udfs.statistics.loess import loess
from udfs.statistics.mixed_logit import ConvergenceError, fit_mixed_logit
from udfs.statistics.regression import (
    INTERCEPT,
    Fit,
    NotEstimable,
    check_separation,
    complete_rows,
    design_matrix,
    redundant_columns,
)

OUTCOME = "is_success"
MIN_CONGRESSES = 5
MIN_EVENTS_PER_TERM = 5
# With a rare outcome, Laplace's approximation has a false maximum at a variance of about 50.
MAX_VARIANCE = 16
GRID_CELLS = 20

MAIN_EFFECTS = ["divisiveness", "solidarity"]
INTERACTION = [*MAIN_EFFECTS, "interaction"]
CONTROLS = [
    *INTERACTION,
    "is_presidential_year",
    "is_divided_government",
    "extremity",
    "is_democrat",
    "seniority",
    "party_unity",
    "previous_margin",
]
DISTRICT = [*CONTROLS, "democrat_x_presidential_vote", "republican_x_presidential_vote"]
TABLE_2 = {
    "main_effects": MAIN_EFFECTS,
    "interaction": INTERACTION,
    "controls": CONTROLS,
    "controls_and_district": DISTRICT,
}
NO_SAMPLE = {
    "returned": "missing input: no House from the 56th on is loaded together with the next one",
    "won": "missing input: no election returns for these Houses; pass them to `rollcall build`",
}
HINTS = {
    "previous_margin": "pass election returns to `rollcall build`",
    "extremity": "load a members file with NOMINATE scores",
} | dict.fromkeys(DISTRICT[-2:], "pass Jacobson's returns to `rollcall build`")

PANELS = {
    "A": ("divisiveness", "max_modularity", OUTCOME),
    "B": ("divisiveness", "solidarity", "max_modularity"),
    "C": ("divisiveness", "solidarity", OUTCOME),
}


class MixedFit(NamedTuple):
    """The fixed effects, and each random intercept's number of levels and variance."""

    fixed: Fit
    legislators: int
    congresses: int
    legislator_variance: float
    congress_variance: float


def model_table(models: Mapping[ModelKey, Callable[[], Fit | MixedFit]]) -> pd.DataFrame:
    """Fit each model, giving one row with the list of its terms, or with the reason not to."""
    return pd.DataFrame(key._asdict() | _model_row(estimate) for key, estimate in models.items())


def reelection_models(sample: pd.DataFrame, method: str) -> dict[ModelKey, Callable[[], MixedFit]]:
    """List table 2 and three tests of whether absentees drive it, for both outcomes."""
    regulars = sample[sample.is_regular]
    models = {name: (sample, predictors) for name, predictors in TABLE_2.items()} | {
        "main_effects_regulars": (regulars, MAIN_EFFECTS),
        "interaction_regulars": (regulars, INTERACTION),
        "main_effects_and_participation": (sample, [*MAIN_EFFECTS, "participation"]),
    }
    return {
        ModelKey(method, f"reelection_{outcome}", name, "House"): partial(
            reelection_logit, rows, outcome, predictors
        )
        for outcome in NO_SAMPLE
        for name, (rows, predictors) in models.items()
    }


def reelection_logit(sample: pd.DataFrame, outcome: str, predictors: list[str]) -> MixedFit:
    """Fit one model, with a random intercept for each legislator and each House."""
    columns = [OUTCOME, *predictors, "person_id", "congress"]
    rows = complete_rows(_rows_of(sample, outcome, columns), columns, HINTS)
    design, response = design_matrix(rows, OUTCOME, predictors)
    people, congresses = pd.factorize(rows["person_id"])[0], pd.factorize(rows["congress"])[0]
    _check_size(design, response, congresses.max() + 1)
    _check_overlap(design, response)
    try:
        fit = fit_mixed_logit(response, design, people, congresses)
    except ConvergenceError as error:
        raise NotEstimable(f"did not converge: {error}") from error
    if fit.variances.max() > MAX_VARIANCE:
        raise NotEstimable(
            f"did not converge: a variance passed {MAX_VARIANCE}, where the approximation fails"
        )
    p_values = 2 * scipy.special.ndtr(-np.abs(fit.estimates / fit.std_errors))
    fixed = Fit([INTERCEPT, *predictors], fit.estimates, fit.std_errors, p_values, len(response))
    return MixedFit(fixed, people.max() + 1, congresses.max() + 1, *fit.variances)


def reelection_surfaces(sample: pd.DataFrame) -> pd.DataFrame:
    """Smooth each panel of figure 4 for each outcome, or give one row with the reason not to."""
    surfaces = []
    for outcome in NO_SAMPLE:
        for panel, columns in PANELS.items():
            try:
                surface = _surface(_rows_of(sample, outcome, [*columns, "congress"]), *columns)
            except NotEstimable as reason:
                surface = pd.DataFrame({"skip_reason": [str(reason)]})
            surfaces.append(surface.assign(outcome=outcome, panel=panel))
    return pd.concat(surfaces, ignore_index=True)


def _model_row(estimate: Callable[[], Fit | MixedFit]) -> dict[str, Any]:
    try:
        fit = estimate()
    except NotEstimable as reason:
        return {"skip_reason": str(reason)}
    row = fit._asdict() if isinstance(fit, MixedFit) else {"fixed": fit}
    *figures, observations = row.pop("fixed")
    names = ("term", "estimate", "std_error", "p_value")
    terms = pd.DataFrame(dict(zip(names, figures, strict=True))).to_dict("records")
    return row | {"terms": terms, "observations": observations}


def _rows_of(sample: pd.DataFrame, outcome: str, columns: list[str]) -> pd.DataFrame:
    """Return an outcome's rows in a fixed order, with the people numbered."""
    rows = np.flatnonzero(sample.outcome == outcome)
    if not len(rows):
        raise NotEstimable(NO_SAMPLE[outcome])
    people = pd.factorize(sample.person_id, sort=True)[0]
    order = np.lexsort([people[rows], sample.congress.to_numpy()[rows]])
    return sample.assign(person_id=people)[columns].take(rows[order])


def _check_size(design: Matrix, response: Vector, congresses: int) -> None:
    if congresses < MIN_CONGRESSES:
        raise NotEstimable(
            f"too few observations: {congresses} Houses, where a variance between them needs "
            f"at least {MIN_CONGRESSES}"
        )
    rarer = int(min(response.sum(), len(response) - response.sum()))
    if rarer < (needed := MIN_EVENTS_PER_TERM * design.shape[1]):
        raise NotEstimable(
            f"too few observations: {rarer} of the rarer outcome, where {needed} are needed"
        )


def _check_overlap(design: Matrix, response: Vector) -> None:
    """Refuse data in which the predictors separate the outcomes perfectly.

    Try a sample of the rows first, which is quick. If a sample of full rank is not separated, the
    whole cannot be.
    """
    some = slice(None, None, 1 + len(response) // 1000)
    try:
        if not any(redundant_columns(design[some])):
            return check_separation(design[some], response[some])
    except NotEstimable:
        pass
    return check_separation(design, response)


def _surface(rows: pd.DataFrame, x: str, y: str, z: str) -> pd.DataFrame:
    """Smooth z at the centres of a grid's cells. An empty cell, an extrapolation, has no row."""
    if rows.congress.nunique() < MIN_CONGRESSES:
        raise NotEstimable(f"too few observations: a surface needs {MIN_CONGRESSES} Houses")
    points = rows[[x, y]].to_numpy(float)
    counts, edges = np.histogramdd(points, GRID_CELLS)
    cells = np.nonzero(counts)
    centres = np.column_stack(
        [(edge[cell] + edge[cell + 1]) / 2 for edge, cell in zip(edges, cells, strict=True)]
    )
    smooth = loess(points, rows[z].to_numpy(float), centres)
    surface = {x: centres[:, 0], y: centres[:, 1], "smoothed": smooth}
    return pd.DataFrame(surface | {"observations": counts[cells].astype(int)})
