"""Logistic regression with two crossed random intercepts, by Laplace's approximation.

The model is logit P(y = 1) = Xβ + ZΛu: Z picks each observation's level of either factor, Λ holds
the factors' standard deviations σ, and u is standard normal. The likelihood and the standard errors
are those of lme4's `glmer` at its default, nAGQ = 1.
"""

from dataclasses import dataclass

import numpy as np
from scipy import linalg, optimize
from scipy.special import expit

from udfs.arrays import Labels, Matrix, Vector

FIRST_SIGMA = 0.5
MAX_STEPS = 100
MODE_TOLERANCE = 1e-8
# The search runs in units of about one standard error, which these two are fractions of.
GRADIENT_TOLERANCE = 1e-4
DIFFERENCE_STEP = 1e-3


class ConvergenceError(ArithmeticError):
    """The search found no maximum of the likelihood."""


@dataclass(frozen=True)
class MixedLogit:
    """A fit: the fixed effects, and the variance of each factor's intercepts."""

    estimates: Vector
    std_errors: Vector
    variances: Vector
    log_likelihood: float


class _Curvature:
    """H = I + ΛZ'WZΛ, by blocks: eliminating the first, which is diagonal, leaves a small one."""

    def __init__(self, levels: Labels, weights: Vector, sigma: Vector) -> None:
        self.levels = levels
        rows, columns = levels.max(axis=1) + 1
        self.diagonal = 1 + sigma[0] ** 2 * np.bincount(levels[0], weights)
        self.cell = levels[0] * columns + levels[1]
        scaled = weights * sigma.prod() / np.sqrt(self.diagonal)[levels[0]]
        self.cross = np.bincount(self.cell, scaled, rows * columns).reshape(rows, columns)
        schur = np.diag(1 + sigma[1] ** 2 * np.bincount(levels[1], weights))
        self.inverse = np.linalg.inv(schur - self.cross.T @ self.cross)

    def solve(self, values: Vector) -> Vector:
        """Return H⁻¹ values."""
        root = np.sqrt(self.diagonal)
        first, second = values[: len(root)] / root, values[len(root) :]
        second = self.inverse @ (second - first @ self.cross)
        return np.concatenate([(first - self.cross @ second) / root, second])

    def log_determinant(self) -> float:
        return float(np.log(self.diagonal).sum() - np.linalg.slogdet(self.inverse).logabsdet)

    def inverse_entries(self) -> tuple[Matrix, Vector]:
        """Return H⁻¹ at each observation's two levels: on the diagonal, and between them."""
        product = self.cross @ self.inverse
        first = (1 + np.einsum("ij,ij->i", product, self.cross)) / self.diagonal
        own = np.stack([first[self.levels[0]], self.inverse.diagonal()[self.levels[1]]])
        return own, -product.ravel()[self.cell] / np.sqrt(self.diagonal)[self.levels[0]]


class _Laplace:
    """The negative log-likelihood of (σ, β). Each search for u's mode starts from the last."""

    def __init__(self, outcome: Vector, design: Matrix, levels: Labels) -> None:
        self.outcome, self.design, self.levels = outcome, design, levels
        self.positions = levels + np.array([[0], [levels[0].max() + 1]])
        self.mode = np.zeros(self.positions.max() + 1)
        self.curvature = _Curvature(
            levels, np.full(len(outcome), outcome.var()), np.full(2, FIRST_SIGMA)
        )

    def by_level(self, values: Vector, sigma: Vector) -> Vector:
        """Return ΛZ' values."""
        return np.concatenate([sigma[k] * np.bincount(self.levels[k], values) for k in (0, 1)])

    def penalized(self, fixed: Vector, sigma: Vector, u: Vector) -> tuple[float, Vector]:
        """Return the negative joint log-density of y and u, and the fitted probabilities."""
        eta = fixed + sigma @ u[self.positions]
        loss = np.log1p(np.exp(-np.abs(eta))).sum() + np.maximum(eta, 0).sum() - self.outcome @ eta
        return loss + u @ u / 2, expit(eta)

    def find_mode(self, sigma: Vector, beta: Vector) -> tuple[float, Vector, _Curvature]:
        """Move `mode` to its minimum by Newton's method, halving any step that overshoots."""
        fixed = self.design @ beta
        loss, fitted = self.penalized(fixed, sigma, self.mode)
        for steps in range(MAX_STEPS):
            slope = self.by_level(self.outcome - fitted, sigma) - self.mode
            is_flat = np.abs(slope).max() < MODE_TOLERANCE
            # Factoring is the main cost, and the last search's factors serve for a first step.
            if steps or is_flat:
                self.curvature = _Curvature(self.levels, fitted * (1 - fitted), sigma)
            if is_flat:
                return loss, fitted, self.curvature
            step = self.curvature.solve(slope)
            while (trial := self.penalized(fixed, sigma, self.mode + step))[0] > loss + 1e-6:
                step /= 2
            self.mode += step
            loss, fitted = trial
        raise ConvergenceError("the random intercepts did not converge")

    def __call__(self, parameters: Vector) -> tuple[float, Vector]:
        """Return the value and its exact gradient, which allows for the mode's own movement."""
        sigma = parameters[:2]
        loss, fitted, curvature = self.find_mode(sigma, parameters[2:])
        residuals, weights = self.outcome - fitted, fitted * (1 - fitted)
        own, between = curvature.inverse_entries()
        leverage = sigma**2 @ own + 2 * sigma.prod() * between
        through_weights = leverage * weights * (0.5 - fitted)
        shift = curvature.solve(self.by_level(through_weights, sigma))[self.positions]
        by_eta = through_weights - residuals - weights * (sigma @ shift)
        by_sigma = self.mode[self.positions] @ by_eta + shift @ residuals
        by_sigma += sigma * (own @ weights) + sigma[::-1] * (between @ weights)
        gradient = np.concatenate([by_sigma, by_eta @ self.design])
        return loss + curvature.log_determinant() / 2, gradient

    def rough_information(self, parameters: Vector) -> Matrix:
        """Return the Hessian as it would be if the weights stood still."""
        sigma = parameters[:2]
        _, fitted, curvature = self.find_mode(sigma, parameters[2:])
        weighted = self.design.T * (fitted * (1 - fitted))
        totals = np.array([self.by_level(row, sigma) for row in weighted])
        absorbed = totals @ np.array([curvature.solve(row) for row in totals]).T
        learned = [self.mode[np.unique(row)] for row in self.positions]
        spread = [1 + (u**2).sum() for u in learned] / sigma**2
        return linalg.block_diag(np.diag(spread), weighted @ self.design - absorbed)


def fit_mixed_logit(outcome: Vector, design: Matrix, many: Labels, few: Labels) -> MixedLogit:
    """Fit the model to 0/1 outcomes, with `many` and `few` naming each observation's two levels.

    The design must have full rank and must not separate the outcomes. Time grows with the square of
    the number of levels in `few`. A variance may come out as zero. Raises `ConvergenceError`.

    Where every pair of levels has the same odds, 3 to 1, neither factor adds any variance:

    >>> many, few, trial = np.indices((6, 3, 4)).reshape(3, -1)
    >>> fit = fit_mixed_logit((trial > 0).astype(float), np.ones((72, 1)), many, few)
    >>> np.exp(fit.estimates).round(2), fit.variances.round(2)
    (array([3.]), array([0., 0.]))
    """
    levels = np.stack([np.unique(factor, return_inverse=True)[1] for factor in (many, few)])
    laplace = _Laplace(outcome, np.asfortranarray(design), levels)
    rate = outcome.mean()
    flat = np.linalg.lstsq(design, np.full(len(outcome), np.log(rate / (1 - rate))))[0]
    start = np.concatenate([[FIRST_SIGMA, FIRST_SIGMA], flat])
    try:
        scale = np.linalg.inv(np.linalg.cholesky(laplace.rough_information(start))).T

        def scaled(point: Vector) -> tuple[float, Vector]:
            value, gradient = laplace(start + scale @ point)
            return value, gradient @ scale

        options = {"gtol": GRADIENT_TOLERANCE, "maxiter": MAX_STEPS}
        best = optimize.minimize(scaled, 0 * start, jac=True, method="BFGS", options=options)
        # BFGS may stop at the limit of precision, a little short of its tolerance.
        if not np.abs(best.jac).max() < 10 * GRADIENT_TOLERANCE:
            raise ConvergenceError("the likelihood did not converge")
        nearby = best.x + DIFFERENCE_STEP * np.eye(len(start))
        hessian = np.array([scaled(point)[1] - best.jac for point in nearby]) / DIFFERENCE_STEP
        root = np.linalg.solve(np.linalg.cholesky((hessian + hessian.T) / 2), scale.T)
    except np.linalg.LinAlgError as error:
        raise ConvergenceError("the likelihood has no clear maximum") from error
    parameters = start + scale @ best.x
    std_errors = np.linalg.norm(root, axis=0)
    return MixedLogit(parameters[2:], std_errors[2:], parameters[:2] ** 2, -best.fun)
