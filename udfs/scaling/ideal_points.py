"""Ideal points in one dimension, with intervals for each member's score and rank."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import scipy

from udfs.arrays import Mask, Matrix, Signs, Vector
from udfs.scaling.item_response import fit_model
from udfs.scaling.posterior import posterior
from udfs.scaling.scalable import scalable
from udfs.scaling.spatial_voting import Cells

MIN_MEMBERS = 5
TAIL = 0.025


class IdealPoints(NamedTuple):
    """After the two masks, arrays cover only the members scaled and the roll calls used."""

    is_scaled: Mask
    is_used: Mask
    robust: bool
    scores: Vector
    off_axis_rates: Vector
    intercepts: Vector
    slopes: Vector
    draws: Cells
    """A row per draw from the posterior, each with mean 0 and standard deviation 1."""
    bend_errors: Vector
    """The doubt about each score that the draws leave out; see `Posterior.bends`."""

    def margins(self) -> Matrix:
        """Return members by roll calls: positive where a yea is the likelier vote."""
        return self.intercepts + np.outer(self.scores, self.slopes)


def ideal_points(
    signs: Signs, leanings: Vector | None = None, robust: bool = True, seed: int = 0
) -> IdealPoints:
    """Scale a chamber from its contested roll calls. `item_response` states the two models.

    Votes cannot tell a scale from its mirror image. Scores rise with `leanings`, a number or NaN
    per member, which has no other effect. Failing that, the longer tail is the positive one.
    Raises UnscalableError if too few members can be scaled, or their votes look like noise.

    >>> votes = np.tile(np.where(np.arange(6)[:, None] > np.arange(5), 1, -1), 8).astype(np.int8)
    >>> member_table(votes, ideal_points(votes, np.arange(6.0)))["rank"].tolist()
    [1, 2, 3, 4, 5, 6]
    """
    is_scaled, is_used = scalable(signs, MIN_MEMBERS)
    signs = np.ascontiguousarray(signs[is_scaled][:, is_used])
    fit = fit_model(signs, robust)
    medians, rates, draws, bends = posterior(signs, fit, np.random.default_rng(seed))
    # Rounding must not tell apart members who cast the very same votes.
    seen: dict[bytes, int] = {}
    twins = [seen.setdefault(votes.tobytes(), row) for row, votes in enumerate(signs)]
    origins, units = draws.mean(axis=1, keepdims=True), draws.std(axis=1, keepdims=True)
    origin, unit = origins.mean(dtype=np.float64), np.median(units).item()
    sign = _direction(medians, None if leanings is None else leanings[is_scaled])
    intercepts, slopes = fit.lines.astype(np.float64)
    return IdealPoints(
        is_scaled,
        is_used,
        robust,
        scores=sign * (medians[twins] - origin) / unit,
        off_axis_rates=rates[twins].astype(np.float64),
        intercepts=intercepts + origin * slopes,
        slopes=sign * unit * slopes,
        draws=(draws - origins) / (sign * units),
        bend_errors=np.abs(bends, dtype=np.float64) / unit,
    )


def member_table(signs: Signs, points: IdealPoints) -> pd.DataFrame:
    """Return a row per scaled member, indexed by their row in `signs`. Ties share a rank."""
    votes, scores = signs[points.is_scaled][:, points.is_used], points.scores
    ordered = points.draws.T.copy()
    ordered.sort()
    tail, bend = round(TAIL * len(points.draws)), scipy.special.ndtri(TAIL) * points.bend_errors
    ranks = np.searchsorted(np.sort(scores), scores) + 1
    places = np.empty(ordered.shape, np.int32)
    np.put_along_axis(places.T, points.draws.argsort(), np.arange(len(scores)) + 1, axis=1)
    places.sort()
    columns = {
        "score": scores,
        "score_low": scores - np.hypot(np.maximum(scores - ordered[:, tail], 0), bend),
        "score_high": scores + np.hypot(np.maximum(ordered[:, -tail - 1] - scores, 0), bend),
        "standard_error": np.hypot(ordered.std(axis=1), points.bend_errors),
        "rank": ranks,
        "rank_low": np.minimum(places[:, tail], ranks),
        "rank_high": np.maximum(places[:, -tail - 1], ranks),
        "off_axis_rate": points.off_axis_rates if points.robust else np.nan,
        "scaled_votes": np.count_nonzero(votes, axis=1),
        "classification_errors": (votes * points.margins() < 0).sum(axis=1),
    }
    return pd.DataFrame(columns, np.flatnonzero(points.is_scaled))


def rollcall_table(signs: Signs, points: IdealPoints) -> pd.DataFrame:
    """Return a row per roll call used, indexed by its column in `signs`."""
    votes = signs[points.is_scaled][:, points.is_used]
    columns = {
        "intercept": points.intercepts,
        "slope": points.slopes,
        "scaled_votes": np.count_nonzero(votes, axis=0),
        "minority_votes": np.minimum((votes > 0).sum(axis=0), (votes < 0).sum(axis=0)),
        "classification_errors": (votes * points.margins() < 0).sum(axis=0),
    }
    return pd.DataFrame(columns, np.flatnonzero(points.is_used))


def _direction(scores: Vector, leanings: Vector | None) -> int:
    lean = 0.0
    if leanings is not None and (is_known := ~np.isnan(leanings)).any():
        known = leanings[is_known]
        lean = scores[is_known] @ (known - known.mean()) if np.ptp(known) else 0.0
    return 1 if (lean or scores.max() + scores.min() - 2 * scores.mean()) >= 0 else -1
