"""What pairs of members have in common, as predictors of how often they agree."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from scipy.special import stdtr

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
    known = traits.columns[traits[voted].notna().mean() >= MIN_KNOWN_SHARE]
    usable = [trait for trait in known if _contrast(traits.loc[voted, trait]) >= MIN_CONTRAST]
    kept = voted & traits[usable].notna().all(axis=1).to_numpy()
    if kept.sum() < MIN_MEMBERS:
        raise NotEstimable(
            f"too few observations: {kept.sum()} members, where at least {MIN_MEMBERS} are needed"
        )
    if not usable:
        raise NotEstimable("no variation: no trait divides the members")
    cast = np.abs(signs[kept], dtype=np.float32)
    groups = {f"same_{trait}": pd.factorize(traits.loc[kept, trait])[0] for trait in usable}
    return dyadic_regression(agreement_matrix(signs[kept]), (cast @ cast.T).astype(float), groups)


def dyadic_regression(outcome: Matrix, weights: Matrix, groups: Mapping[str, Labels]) -> Fit:
    """Fit y_ij = a_i + a_j + Σ b_t [i and j are in one group of t] by weighted least squares.

    Without the members' own effects a, a trait that is common in the more united party would
    seem to matter. They are projected out once, from all the pairs.

    Pairs that share a member are dependent, so the variance is a jackknife that deletes one
    member at a time. It deletes each pair twice; the pairs' own (White) variance is therefore
    subtracted once, and is also the floor. A term's t-test takes its degrees of freedom from
    the members outside its largest group: six women are six observations.
    """
    count = len(outcome)
    weights = weights * (1 - np.eye(count))
    # Member, variable, partner.
    variables = np.stack([outcome, *(group[:, None] == group for group in groups.values())], axis=1)
    _remove_member_effects(variables, weights)
    response, design = variables[:, 0], variables[:, 1:]
    weighted = design * weights[:, None, :]
    member_moments = weighted @ design.transpose(0, 2, 1)
    moments = member_moments.sum(axis=0) / 2
    if np.linalg.eigvalsh(MAX_LEVERAGE * moments - member_moments).min() <= 1e-9 * weights.sum():
        raise NotEstimable("collinear: a trait differs from the other terms in hardly any member")

    bread = np.linalg.inv(moments)
    estimates = bread @ np.einsum("itj,ij->t", weighted, response) / 2
    residuals = response - estimates @ design
    if np.abs(residuals[weights > 0]).max() < 1e-7:
        raise NotEstimable("no variation: the fit is exact, so it has no standard errors")
    scores = weighted * residuals[:, None, :]
    white = np.diag(bread @ (scores @ scores.transpose(0, 2, 1)).sum(axis=0) @ bread) / 2
    shifts = np.linalg.solve(moments - member_moments, scores.sum(axis=2, keepdims=True))[..., 0]
    jackknife = (count - 1) * (shifts**2).mean(axis=0)
    errors = np.sqrt(np.maximum(jackknife - white, white))

    degrees = [_contrast(pd.Series(group)) - 1 for group in groups.values()]
    p_values = 2 * stdtr(degrees, -np.abs(estimates / errors))
    return Fit(list(groups), estimates, errors, p_values, int(np.count_nonzero(weights)) // 2)


def _remove_member_effects(variables: Matrix, weights: Matrix) -> None:
    # The ridge picks one solution where the effects are not identified, as for a lone voter.
    normal = weights + np.diag(weights.sum(axis=1) + 1e-9)
    effects = np.linalg.solve(normal, np.einsum("itj,ij->it", variables, weights))
    variables -= effects[:, :, None]
    variables -= effects.T


def _contrast(trait: pd.Series) -> int:
    """Count the members who share a value other than the most common one."""
    sizes = trait.value_counts().to_numpy()[1:]
    return int(sizes[sizes > 1].sum())
