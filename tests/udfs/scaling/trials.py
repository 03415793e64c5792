"""Simulated chambers with planted truth, and the measures that tests and benchmarks share."""

from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy.special import expit, ndtr
from scipy.stats import rankdata

from udfs.scaling.ideal_points import ideal_points
from udfs.scaling.summaries import member_columns, rollcall_columns

LINKS = {"probit": ndtr, "logit": lambda margins: expit(1.7 * margins)}


class Planted(NamedTuple):
    signs: np.ndarray
    truth: np.ndarray
    protesters: np.ndarray


def member_table(signs, points):
    return pd.DataFrame(member_columns(signs, points), np.flatnonzero(points.is_scaled))


def rollcall_table(signs, points):
    return pd.DataFrame(rollcall_columns(signs, points), np.flatnonzero(points.is_used))


def contested(signs):
    yeas, nays = (signs > 0).sum(axis=0), (signs < 0).sum(axis=0)
    return signs[:, np.minimum(yeas, nays) >= np.maximum(0.03 * (yeas + nays), 1)]


def plant(members, rollcalls, seed, parties=True, protest=False, link="probit", steepness=2.4):
    """Simulate a chamber in which members miss a tenth of the votes on average.

    Protesters are one member in 25, from the two ends. They vote against their own view on 15% of
    the roll calls, which is not quite how the robust model describes them.
    """
    random = np.random.default_rng(seed)
    truth = random.normal(size=members)
    if parties:
        truth = 0.3 * truth + np.where(np.arange(members) < 0.55 * members, -1, 1)
    truth = (truth - truth.mean()) / truth.std()
    slopes = random.choice([-1, 1], rollcalls) * random.gamma(4, steepness / 4, rollcalls)
    margins = slopes * (truth[:, None] - random.normal(0, 0.8, rollcalls))
    signs = np.where(random.random(margins.shape) < LINKS[link](margins), 1, -1)
    ends = np.roll(truth.argsort(), members // 8)[: members // 8 * 2]
    protesters = random.choice(ends, members // 25 * protest, replace=False)
    signs[protesters] *= np.where(random.random((len(protesters), rollcalls)) < 0.15, -1, 1)
    signs *= random.random(signs.shape) > random.beta(1, 9, (members, 1))
    return Planted(contested(signs).astype(np.int8), truth, protesters)


def against_truth(planted, robust):
    """Return a row per scaled member: whether the intervals cover, and how far off the rank is."""
    signs, truth, protesters = planted
    found = member_table(signs, ideal_points(signs, truth, robust))
    truth = truth[found.index]
    truth, ranks = (truth - truth.mean()) / truth.std(), rankdata(truth)
    return pd.DataFrame(
        {
            "rank_covered": (found.rank_low <= ranks) & (ranks <= found.rank_high),
            "score_covered": (found.score_low <= truth) & (truth <= found.score_high),
            "rank_error": (found["rank"] - ranks).abs() / len(found),
            "off_axis_rate": found.off_axis_rate,
            "is_protester": found.index.isin(protesters),
        }
    )


def held_out_loss(signs, robust, folds=1, seed=0):
    """Hide a tenth of the votes, fit to the rest, and return the log loss on those hidden."""
    tenths, losses = np.random.default_rng(seed).integers(10, size=signs.shape), []
    for fold in range(folds):
        points = ideal_points(signs * (tenths != fold), robust=robust)
        hidden = (signs * (tenths == fold))[points.is_scaled][:, points.is_used]
        rates = points.off_axis_rates[:, None]
        yea = rates / 2 + (1 - rates) * (expit if points.robust else ndtr)(points.margins())
        # The floor spares the standard model, whose thin tails can call a vote impossible.
        losses += [-np.log(np.maximum(np.where(hidden > 0, yea, 1 - yea)[hidden != 0], 1e-4))]
    return np.concatenate(losses).mean()


def read_chamber(folder, name):
    """Return the ids and contested votes in a pair of Voteview's files, such as S090."""
    votes, members = (
        pd.read_csv(folder / f"{name}_{kind}.csv.gz") for kind in ("votes", "members")
    )
    is_delegate = members.state_abbrev.isin(["DC", "PR", "GU", "VI", "AS", "AQ", "MP"])
    votes = votes[votes.icpsr.isin(members.icpsr[(members.chamber != "President") & ~is_delegate])]
    codes = votes.pivot(index="icpsr", columns="rollnumber", values="cast_code")
    signs = codes.isin([1, 2, 3]).to_numpy(np.int8) - codes.isin([4, 5, 6]).to_numpy(np.int8)
    return codes.index.to_numpy(int), contested(signs)


def against_pscl(path, ids, signs):
    """Measure the standard model against a summary of a long run of R's pscl::ideal."""
    expected = pd.read_csv(path, index_col="icpsr")
    points = ideal_points(signs, expected["mean"].reindex(ids).to_numpy(), robust=False)
    found = member_table(signs, points)
    assert sorted(expected.index) == list(ids[found.index])
    expected, ranks = expected.sort_index().set_axis(found.index), rankdata(points.draws.T, axis=1)
    limits = ["rank_low", "rank_high"]
    return {
        "correlation": found.score.corr(expected["mean"]),
        "rank_limits": (found[limits] - expected[limits]).abs().mean().max(),
        "total_variation": max(
            ((ranks == rank).mean(axis=0) - expected[f"p_rank_{rank}"]).abs().sum() / 2
            for rank in (50, 60, 67)
        ),
    }
