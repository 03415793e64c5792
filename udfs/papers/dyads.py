"""What pairs of members have in common, as predictors of how often they agree."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
import scipy

from udfs.arrays import Labels, Matrix, Signs
from udfs.networks.agreement import agreement_matrix
from udfs.statistics.regression import Fit, NotEstimable

MIN_MEMBERS = 10
MIN_CONTRAST = 5
"""A trait needs this many members who share a value other than its most common one."""
MIN_KNOWN_SHARE = 0.9
MAX_LEVERAGE = 0.8
"""The share of the information on any contrast that one member's pairs may hold."""


def trait_regression(signs: Signs, traits: pd.DataFrame) -> Fit:
    """Regress agreement on sharing each column of `traits`, which has a row per member.

    Pairs are weighted by their shared votes. Traits that are too rarely known or too uniform
    are left out, and so are members for whom one of the others is unknown.
    """
    voted = signs.any(axis=1)
    codes = {f"same_{name}": pd.factorize(trait)[0] for name, trait in traits.items()}
    usable = {
        term: group
        for term, group in codes.items()
        if _contrast(group[voted]) >= MIN_CONTRAST and np.mean(group[voted] >= 0) >= MIN_KNOWN_SHARE
    }
    kept = np.all([voted, *(group >= 0 for group in usable.values())], axis=0)
    if kept.sum() < MIN_MEMBERS:
        raise NotEstimable(
            f"too few observations: {kept.sum()} members, where at least {MIN_MEMBERS} are needed"
        )
    if not usable:
        raise NotEstimable("no variation: no trait divides the members")
    cast = np.abs(signs[kept], dtype=np.float32)
    groups = {term: group[kept] for term, group in usable.items()}
    return dyadic_regression(agreement_matrix(signs[kept]), (cast @ cast.T).astype(float), groups)


def dyadic_regression(outcome: Matrix, weights: Matrix, groups: Mapping[str, Labels]) -> Fit:
    """Fit y_ij = a_i + a_j + Σ b_t [i and j are in one group of t] by weighted least squares.

    Without the members' own effects a, a trait that is common in the more united party would
    seem to matter. They are projected out once, from all the pairs.

    Pairs that share a member are dependent, so the variance is a jackknife that deletes one
    member at a time, which statsmodels does not offer. It deletes each pair twice; the pairs' own
    (White) variance is therefore subtracted once, and is also the floor. A term's t-test takes its
    degrees of freedom from the members outside its largest group: six women are six observations.
    """
    from statsmodels.regression.linear_model import OLS

    count = len(outcome)
    weights = weights * (1 - np.eye(count))
    # Variable, member, partner. Scaled by the weights' roots, they give a plain regression.
    variables = np.stack([outcome, *(group[:, None] == group for group in groups.values())])
    _remove_member_effects(variables, weights)
    variables *= (roots := np.sqrt(weights))
    response, design = variables[0], variables[1:]
    member_moments = np.vecdot(design[:, None], design).transpose(2, 0, 1)
    moments = member_moments.sum(axis=0) / 2
    if np.linalg.eigvalsh(MAX_LEVERAGE * moments - member_moments).min() <= 1e-9 * weights.sum():
        raise NotEstimable("collinear: a trait differs from the other terms in hardly any member")

    pairs = np.triu_indices(count, 1)
    fit = OLS(response[pairs], design[:, *pairs].T, hasconst=False).fit()
    estimates, white = fit.params, fit.HC0_se**2
    residuals = response - np.tensordot(estimates, design, 1)
    if (np.abs(residuals) <= 1e-7 * roots).all():
        raise NotEstimable("no variation: the fit is exact, so it has no standard errors")
    member_scores = np.vecdot(design, residuals).T
    shifts = np.linalg.solve(moments - member_moments, member_scores[..., None])[..., 0]
    jackknife = (count - 1) * (shifts**2).mean(axis=0)
    errors = np.sqrt(np.maximum(jackknife - white, white))

    degrees = [_contrast(group) - 1 for group in groups.values()]
    p_values = 2 * scipy.special.stdtr(degrees, -np.abs(estimates / errors))
    return Fit(list(groups), estimates, errors, p_values, int(np.count_nonzero(weights)) // 2)


def _remove_member_effects(variables: Matrix, weights: Matrix) -> None:
    # The ridge picks one solution where the effects are not identified, as for a lone voter.
    normal = weights + np.diag(weights.sum(axis=1) + 1e-9)
    effects = np.linalg.solve(normal, np.vecdot(variables, weights).T).T.copy()
    variables -= effects[:, :, None]
    variables -= effects[:, None]


def _contrast(group: Labels) -> int:
    """Count the members who share a value other than the most common one. -1 is no value."""
    sizes = np.sort(np.unique_counts(group[group >= 0]).counts)[:-1]
    return int(sizes[sizes > 1].sum())
