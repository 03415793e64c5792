"""Regressions that refuse to give meaningless numbers.

The tests hold them equal to statsmodels, which takes longer to import than all these fits take.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple, TypeAlias

import numpy as np
import pandas as pd
import scipy

from udfs.arrays import Matrix, Vector

Columns: TypeAlias = pd.DataFrame | Mapping[str, Vector]

INTERCEPT = "intercept"
MIN_RESIDUAL_DEGREES = 3
"""With fewer, Student's t has no variance and a standard error says nothing."""
LOGIT_TOLERANCE = 1e-8
"""Of a Newton step, in any observation's log-odds."""
SUSPECT_LOG_ODDS = 15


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
    design, response = design_matrix(data, outcome, predictors, hints)
    inverse = np.linalg.pinv(design)
    estimates = inverse @ response
    squares = np.sum((response - design @ estimates) ** 2)
    if squares <= 1e-20 * (response @ response):
        raise NotEstimable("no variation: the fit is exact, so it has no standard errors")
    degrees = len(response) - len(estimates)
    errors = np.sqrt(squares / degrees) * np.linalg.norm(inverse, axis=1)
    p_values = 2 * scipy.special.stdtr(degrees, -np.abs(estimates / errors))
    return Fit([INTERCEPT, *predictors], estimates, errors, p_values, len(response))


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
    design, response = design_matrix(data, outcome, predictors, hints)
    estimates, is_checked = np.zeros(design.shape[1]), False
    with suppress(np.linalg.LinAlgError):
        for _ in range(max_iterations):
            log_odds = design @ estimates
            # Short of such odds, the residuals at a maximum are the weights of Stiemke's lemma.
            if not is_checked and (is_checked := np.abs(log_odds).max() > SUSPECT_LOG_ODDS):
                check_separation(design, response)
            fitted = scipy.special.expit(log_odds)
            covariance = np.linalg.inv(design.T * (fitted * (1 - fitted)) @ design)
            step = covariance @ ((response - fitted) @ design)
            estimates += step
            if np.abs(design @ step).max() < LOGIT_TOLERANCE and covariance.diagonal().min() > 0:
                return wald_tests(predictors, estimates, covariance.diagonal() ** 0.5, len(design))
    check_separation(design, response)
    raise NotEstimable(f"did not converge in {max_iterations} iterations")


def wald_tests(predictors: Sequence[str], estimates: Vector, errors: Vector, count: int) -> Fit:
    p_values = 2 * scipy.special.ndtr(-np.abs(estimates / errors))
    return Fit([INTERCEPT, *predictors], estimates, errors, p_values, count)
