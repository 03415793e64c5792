"""What is published of a fit: estimates, intervals from the draws, and measures of fit."""

import numpy as np
import pandas as pd

from udfs.arrays import Signs
from udfs.scaling.ideal_points import History, IdealPoints

TAIL = 0.025
OFF_AXIS = 0.4
"""The off-axis rate from which a member is marked. At this rate, one vote in five goes against
their place even on roll calls that the scale predicts clearly.
"""


def member_columns(signs: Signs, points: IdealPoints) -> dict[str, np.ndarray]:
    """Return columns with an item per scaled member. Ties share a rank."""
    votes, scores = signs[points.is_scaled][:, points.is_used], points.scores
    ranks = np.empty(points.draws.T.shape, np.int32)
    np.put_along_axis(ranks, points.draws.T.copy().argsort(), np.arange(len(scores)) + 1, axis=1)
    rates = points.off_axis_rates if points.robust else np.full(len(scores), np.nan)
    return {
        **_estimates("score", scores, points.draws),
        "standard_error": points.draws.std(axis=1).astype(float),
        **_estimates("rank", np.searchsorted(np.sort(scores), scores) + 1, ranks.T),
        "off_axis_rate": rates,
        "is_off_axis": rates >= OFF_AXIS,
        "scaled_votes": np.count_nonzero(votes, axis=1),
        "classification_errors": (votes * points.margins() < 0).sum(axis=1),
    }


def rollcall_columns(signs: Signs, points: IdealPoints) -> dict[str, np.ndarray]:
    """Return columns with an item per roll call used."""
    votes = signs[points.is_scaled][:, points.is_used]
    return {
        "intercept": points.intercepts,
        "slope": points.slopes,
        "scaled_votes": np.count_nonzero(votes, axis=0),
        "minority_votes": np.minimum((votes > 0).sum(axis=0), (votes < 0).sum(axis=0)),
        "classification_errors": (votes * points.margins() < 0).sum(axis=0),
    }


def dimension_shares(signs: Signs, points: IdealPoints) -> tuple[float, float]:
    """Return the shares of the votes' variance that the scale explains, and that a second could.

    The second is the strongest pattern in which different members' errors go together. A member's
    agreement with their own errors is left out, or noise alone would seem a dimension.
    """
    votes = signs[points.is_scaled][:, points.is_used].astype(np.float32)
    cast, kept = np.abs(votes), (1 - points.off_axis_rates[:, None]).astype(np.float32)
    total = (cast.sum(axis=0) - votes.sum(axis=0) ** 2 / cast.sum(axis=0)).sum(dtype=float)
    errors = votes - cast * kept * np.tanh(points.margins() / 2, dtype=np.float32)
    squares = np.vecdot(errors, errors)
    pattern = errors @ errors[squares.argmax()]
    for _ in range(20):
        pattern = errors @ (pattern @ errors)
        pattern /= max(np.linalg.norm(pattern).item(), 1e-30)
    shared = np.sum((pattern @ errors) ** 2) - pattern**2 @ squares
    return 1 - squares.sum(dtype=float) / total, max(float(shared), 0) / total


def common_table(history: History) -> pd.DataFrame:
    """Return each scaled member's common score, and its change since their career's last row.

    Rows that are `is_special`, if there is such a column, are passed over. A special session's few
    votes leave a member halfway between the sessions around it, which would hide half of a move.
    """
    if not history.chambers:
        return pd.DataFrame()
    size = len(history.members)
    places, start = np.empty((size, history.origins.shape[1]), np.float32), 0
    scores = np.empty(size)
    for points, origins, units in zip(
        history.chambers.values(), history.origins, history.units, strict=True
    ):
        rows = slice(start, start := start + len(points.scores))
        scores[rows] = origins[0] + units[0] * points.scores
        places[rows, 1:] = origins[1:].astype("f") + units[1:].astype("f") * points.draws
    is_special = np.asarray(history.members.get("is_special", np.zeros(size)), bool)
    earlier, later = history.links.last_regular(is_special), history.links.later
    changes = _estimates(
        "common_change", scores[later] - scores[earlier], places[later, 1:] - places[earlier, 1:]
    )
    table = pd.DataFrame(_estimates("common_score", scores, places[:, 1:]))
    return table.join(pd.DataFrame(changes, later)).set_axis(history.members.index)


def _estimates(name: str, estimates: np.ndarray, draws: np.ndarray) -> dict[str, np.ndarray]:
    """Return the estimates, and the limits of their intervals, from a row of draws for each."""
    ordered, tail = draws.copy(), int(TAIL * draws.shape[1])
    ordered.sort()
    return {
        name: estimates,
        f"{name}_low": np.minimum(ordered[:, tail], estimates),
        f"{name}_high": np.maximum(ordered[:, -tail - 1], estimates),
    }
