"""statsmodels' regressions, behind checks that refuse to give meaningless numbers.

statsmodels is imported where it is used, since most builds of other legislatures never need it.
"""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
import scipy

from udfs.arrays import Matrix, Vector

Columns: TypeAlias = pd.DataFrame | Mapping[str, Vector]

INTERCEPT = "intercept"
MIN_RESIDUAL_DEGREES = 3
"""With fewer, Student's t has no variance and a standard error says nothing."""


class NotEstimable(ValueError):
    """The data cannot support the model. The message is the reason that users read."""


class Fit(NamedTuple):
    """One entry per term. NaN stands for a figure that a term does not have."""

    terms: Sequence[str]
    estimates: Vector
    std_errors: Vector
    p_values: Vector
    observations: int


def complete_rows(
    data: Columns, columns: Sequence[str], hints: Mapping[str, str] | None = None
) -> dict[str, Vector]:
    """Return `columns` in the rows that have them all; `hints` tells how to get an absent one."""
    values = np.array([np.asarray(data[name], float) for name in columns])
    if not values.size:
        raise NotEstimable("too few observations: none in the sample")
    is_known = ~np.isnan(values)
    if absent := [name for name, known in zip(columns, is_known, strict=True) if not known.any()]:
        ways_out = dict.fromkeys(hints[column] for column in absent if hints and column in hints)
        raise NotEstimable(
            "; ".join([f"missing input: no values of {', '.join(absent)}", *ways_out])
        )
    return dict(zip(columns, values.compress(is_known.all(axis=0), axis=1), strict=True))


def design_matrix(
    data: Columns, outcome: str, predictors: Sequence[str], hints: Mapping[str, str] | None = None
) -> tuple[Matrix, Vector]:
    """Return a full-rank X (the intercept, then the predictors) and y, from the complete rows."""
    rows = complete_rows(data, [outcome, *predictors], hints)
    response = rows[outcome]
    design = np.array([np.ones_like(response), *(rows[name] for name in predictors)]).T
    needed = design.shape[1] + MIN_RESIDUAL_DEGREES
    if (count := len(response)) < needed:
        raise NotEstimable(f"too few observations: {count}, where at least {needed} are needed")
    if not (np.isfinite(design).all() and np.isfinite(response).all()):
        raise NotEstimable("bad input: a value is infinite")
    if np.ptp(response) == 0:
        raise NotEstimable(f"no variation: {outcome} is the same in every observation")
    for name, is_redundant in zip(predictors, redundant_columns(design)[1:], strict=True):
        if is_redundant:
            raise NotEstimable(f"collinear: {name} is constant or follows from the other terms")
    return design, response


def redundant_columns(design: Matrix) -> list[bool]:
    """Mark each column that is a linear combination of those before it."""
    # R has the columns' geometry in a few rows, so each rank is cheap however long X is.
    triangle = np.linalg.qr(design, mode="r")
    lengths = np.linalg.norm(triangle, axis=0)
    triangle /= np.where(lengths > 0, lengths, 1)
    ranks = np.linalg.matrix_rank(triangle * np.tri(len(lengths))[:, None], tol=1e-7)
    return (np.diff(ranks, prepend=0) == 0).tolist()


def check_separation(design: Matrix, response: Vector) -> None:
    """Refuse a logit whose likelihood has no maximum.

    That is so exactly when some b has (2y - 1) x·b >= 0 in every row and > 0 in one, which a
    linear programme decides. An optimiser would often report convergence on such data.
    """
    signed = (2 * response - 1)[:, None] * design / np.abs(design).max(axis=0)
    # By Stiemke's lemma there is no such b if positive weights balance the rows.
    balance = scipy.optimize.linprog(
        np.zeros(len(signed)), A_eq=signed.T, b_eq=np.zeros(design.shape[1]), bounds=(1, None)
    )
    if not balance.success:
        raise NotEstimable(
            "separated: the terms predict the outcome perfectly in some or all observations, "
            "so no finite estimate exists"
        )


def ols(
    data: Columns, outcome: str, predictors: Sequence[str], hints: Mapping[str, str] | None = None
) -> Fit:
    """Fit least squares with an intercept, classical standard errors and two-sided t-tests.

    >>> data = pd.DataFrame({"x": [0, 0, 0, 1, 1, 1], "y": [1, 2, 3, 4, 5, 6]})
    >>> ols(data, "y", ["x"]).estimates.round(6)
    array([2., 3.])
    """
    from statsmodels.regression.linear_model import OLS

    design, response = design_matrix(data, outcome, predictors, hints)
    result = OLS(response, design).fit()
    if result.ssr <= 1e-20 * result.uncentered_tss:
        raise NotEstimable("no variation: the fit is exact, so it has no standard errors")
    return _fit(result, predictors)


def logit(
    data: Columns,
    outcome: str,
    predictors: Sequence[str],
    hints: Mapping[str, str] | None = None,
    max_iterations: int = 100,
) -> Fit:
    """Fit a logistic regression with an intercept by maximum likelihood, with Wald tests.

    Odds of 1 to 2 that become 2 to 1 are four times as high:

    >>> data = pd.DataFrame({"x": [0, 0, 0, 1, 1, 1], "y": [0, 0, 1, 0, 1, 1]})
    >>> np.exp(logit(data, "y", ["x"]).estimates).round(6)
    array([0.5, 4. ])
    """
    from statsmodels.discrete.discrete_model import Logit

    design, response = design_matrix(data, outcome, predictors, hints)
    check_separation(design, response)
    failure = NotEstimable(f"did not converge in {max_iterations} iterations")
    try:
        # Whatever numpy or statsmodels would warn of becomes that reason instead.
        with np.errstate(all="ignore"):
            model = Logit(response, design, check_rank=False)
            result = model.fit(disp=False, maxiter=max_iterations, warn_convergence=False)
    except np.linalg.LinAlgError as error:
        raise failure from error
    if not (result.mle_retvals["converged"] and np.isfinite(result.bse).all()):
        raise failure
    return _fit(result, predictors)


def _fit(result: Any, predictors: Sequence[str]) -> Fit:
    terms = [INTERCEPT, *predictors]
    return Fit(terms, result.params, result.bse, result.pvalues, int(result.nobs))
