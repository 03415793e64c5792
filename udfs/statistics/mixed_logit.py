"""Logistic regression with two crossed random intercepts, by Laplace's approximation.

The model is logit P(y = 1) = Xβ + ZΛu: Z picks each observation's level of either factor, Λ holds
the factors' standard deviations σ, and u is standard normal. The likelihood and the standard errors
are those of lme4's `glmer` at its default, nAGQ = 1. statsmodels has only Bayesian mixed logits,
whose priors give other estimates.
"""

from dataclasses import dataclass

import numpy as np
import scipy

from udfs.arrays import Labels, Matrix, Vector

FIRST_SIGMA = 0.5
MAX_STEPS = 100
QUICK_PROGRESS = 0.1
LEVELS_PER_BLOCK = 256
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


class _Factors:
    """Z: each observation's two levels, and their places in u and in a table of pairs of levels."""

    def __init__(self, *factors: Labels) -> None:
        self.levels = np.stack([np.unique(factor, return_inverse=True)[1] for factor in factors])
        self.counts = self.levels.max(axis=1) + 1
        self.positions = self.levels + np.array([[0], self.counts[:1]])
        self.cells = self.levels[0] * self.counts[1] + self.levels[1]
        observed = np.indices(self.levels.shape)[1].ravel()
        self.members = scipy.sparse.csr_array(
            (np.ones(len(observed)), (self.positions.ravel(), observed))
        )
        # Where both factors are numbered in order of time, the table is empty outside a band.
        blocks = self.levels[0] // LEVELS_PER_BLOCK
        self.band = [
            np.s_[first : first + LEVELS_PER_BLOCK, seen.min() : seen.max() + 1]
            for first in range(0, self.counts[0], LEVELS_PER_BLOCK)
            for seen in [self.levels[1, blocks == first // LEVELS_PER_BLOCK]]
        ]

    def sums(self, values: Vector, sigma: Vector) -> Vector:
        """Return ΛZ' values."""
        return sigma.repeat(self.counts) * (self.members @ values)


class _Curvature:
    """H = I + ΛZ'WZΛ, by blocks: eliminating the first, which is diagonal, leaves a small one."""

    def __init__(self, factors: _Factors, weights: Vector, sigma: Vector) -> None:
        self.factors = factors
        self.diagonal, other = np.split(1 + factors.sums(weights, sigma**2), factors.counts[:1])
        self.root = np.sqrt(self.diagonal)
        scaled = weights * (sigma.prod() / self.root)[factors.levels[0]]
        cross = np.bincount(factors.cells, scaled, factors.counts.prod())
        self.cross = cross.reshape(factors.counts)
        schur = np.diag(other)
        for rows, columns in factors.band:
            block = self.cross[rows, columns]
            schur[columns, columns] -= block.T @ block
        self.inverse = np.linalg.inv(schur)

    def solve(self, values: Vector) -> Vector:
        """Return H⁻¹ values."""
        first, second = values[: len(self.root)] / self.root, values[len(self.root) :]
        second = self.inverse @ (second - first @ self.cross)
        return np.concatenate([(first - self.cross @ second) / self.root, second])

    def log_determinant(self) -> float:
        return float(np.log(self.diagonal).sum() - np.linalg.slogdet(self.inverse).logabsdet)

    def inverse_entries(self) -> tuple[Matrix, Vector]:
        """Return H⁻¹ at each observation's two levels: on the diagonal, and between them."""
        product = np.zeros_like(self.cross)
        for rows, columns in self.factors.band:
            product[rows, columns] = self.cross[rows, columns] @ self.inverse[columns, columns]
        first = (1 + np.einsum("ij,ij->i", product, self.cross)) / self.diagonal
        own = np.append(first, self.inverse.diagonal())[self.factors.positions]
        return own, product.take(self.factors.cells) / (-self.root)[self.factors.levels[0]]


class _Laplace:
    """The negative log-likelihood of (σ, β). Each search for u's mode starts from the last."""

    def __init__(self, outcome: Vector, design: Matrix, factors: _Factors) -> None:
        self.outcome, self.design, self.factors = outcome, design, factors
        self.mode = np.zeros(factors.counts.sum())
        self.curvature = _Curvature(
            factors, np.full(len(outcome), outcome.var()), np.full(2, FIRST_SIGMA)
        )

    def penalized(self, fixed: Vector, sigma: Vector, u: Vector) -> tuple[float, Vector]:
        """Return the negative joint log-density of y and u, and the fitted probabilities."""
        eta = fixed + sigma @ u.take(self.factors.positions)
        # Past these limits log(1 + exp(η)) is η, or 0, to the last digit.
        odds = np.exp(eta.clip(-40, 40))
        loss = np.log(1 + odds).sum() + (eta - 40).clip(0, np.inf).sum() - self.outcome @ eta
        return loss + u @ u / 2, odds / (1 + odds)

    def find_mode(self, sigma: Vector, beta: Vector) -> tuple[float, Vector, _Curvature]:
        """Move `mode` to its minimum by Newton's method, halving any step that overshoots."""
        fixed = self.design @ beta
        loss, fitted = self.penalized(fixed, sigma, self.mode)
        last = np.inf
        for _ in range(MAX_STEPS):
            slope = self.factors.sums(self.outcome - fitted, sigma) - self.mode
            steepest = np.abs(slope).max()
            is_flat = steepest < MODE_TOLERANCE
            # Factoring is the main cost, so the last factors serve while they make quick progress.
            if is_flat or steepest > QUICK_PROGRESS * last:
                self.curvature = _Curvature(self.factors, fitted * (1 - fitted), sigma)
            last = steepest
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
        sigma, positions = parameters[:2], self.factors.positions
        loss, fitted, curvature = self.find_mode(sigma, parameters[2:])
        residuals, weights = self.outcome - fitted, fitted * (1 - fitted)
        own, between = curvature.inverse_entries()
        leverage = sigma**2 @ own + 2 * sigma.prod() * between
        through_weights = leverage * weights * (0.5 - fitted)
        shift = curvature.solve(self.factors.sums(through_weights, sigma))[positions]
        by_eta = through_weights - residuals - weights * (sigma @ shift)
        by_sigma = self.mode[positions] @ by_eta + shift @ residuals
        by_sigma += sigma * (own @ weights) + sigma[::-1] * (between @ weights)
        gradient = np.concatenate([by_sigma, by_eta @ self.design])
        return loss + curvature.log_determinant() / 2, gradient

    def rough_information(self, parameters: Vector) -> Matrix:
        """Return the Hessian as it would be if the weights stood still.

        For σ that is the average information, in which each factor's intercepts act as a predictor.
        """
        sigma = parameters[:2]
        _, fitted, curvature = self.find_mode(sigma, parameters[2:])
        columns = np.vstack([np.sqrt(2) * self.mode[self.factors.positions], self.design.T])
        weighted = columns * (fitted * (1 - fitted))
        totals = np.array([self.factors.sums(row, sigma) for row in weighted])
        absorbed = totals @ np.array([curvature.solve(row) for row in totals]).T
        # When a factor's intercepts are all 0, its σ has no curvature, and a step in it would be
        # infinite. The floor prevents that.
        floor = np.diag((np.arange(len(columns)) < 2) / FIRST_SIGMA**2)
        return weighted @ columns.T - absorbed + floor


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
    laplace = _Laplace(outcome, np.asfortranarray(design), _Factors(many, few))
    rate = outcome.mean()
    flat = np.linalg.lstsq(design, np.full(len(outcome), np.log(rate / (1 - rate))))[0]
    start = np.concatenate([[FIRST_SIGMA, FIRST_SIGMA], flat])
    try:
        scale = np.linalg.inv(np.linalg.cholesky(laplace.rough_information(start))).T

        def scaled(point: Vector) -> tuple[float, Vector]:
            value, gradient = laplace(start + scale @ point)
            return value, gradient @ scale

        options = {"gtol": GRADIENT_TOLERANCE, "maxiter": MAX_STEPS}
        best = scipy.optimize.minimize(scaled, 0 * start, jac=True, method="BFGS", options=options)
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
