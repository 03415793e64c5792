"""Which chambers share enough members to be put on one scale, and which way round each goes."""

import numpy as np
import pandas as pd

from udfs.arrays import Labels, Vector
from udfs.scaling.careers import Links
from udfs.scaling.spatial_voting import Cells

MIN_LINKS = 5
"""People who must tie two sets of chambers. In a chamber of under nine, half are enough."""
CLEAR_LEAN = 0.3


def leans(groups: Labels, points: Cells, leanings: Vector) -> Vector:
    """Return each group's correlation of points with leanings, or 0 where it has none."""
    is_known = ~np.isnan(leanings)
    size, groups = groups.max() + 1, groups[is_known]
    counts = np.maximum(np.bincount(groups, minlength=size), 1)
    x, y = (
        values - (np.bincount(groups, values, size) / counts)[groups]
        for values in (points[is_known], leanings[is_known])
    )
    xy, xx, yy = (np.bincount(groups, product, size) for product in (x * y, x * x, y * y))
    return (xy / np.sqrt(xx * yy + 1e-12)).round(9)


def join(
    chambers: Labels, people: Labels, points: Cells, leanings: Vector, links: Links
) -> tuple[Labels, Labels]:
    """Return each chamber's scale, counted from 0, and the sign that turns it like the rest of it.

    Sets of chambers are joined two at a time, the most firmly tied first, and turned so that the
    people who tie them keep their sides. Turning by those people alone fails where the parties
    dissolve: one weak tie mirrors all later history. So two sets in which the leanings are clear
    are both left as the leanings have them.
    """
    lean, sizes = leans(chambers, points, leanings), np.bincount(chambers)
    scales, signs = np.arange(len(sizes)), np.where(lean < 0, -1, 1)
    is_clear = np.abs(lean) >= CLEAR_LEAN
    ends = chambers[np.array([links.earlier, links.later])]
    products = points[links.earlier] * points[links.later]
    while True:
        low, high = np.sort(scales[ends], axis=0)
        ties = pd.DataFrame({"low": low, "high": high, "person": people[links.later]})
        pairs = (
            ties.assign(product=products * signs[ends].prod(axis=0))[low < high]
            .groupby(["low", "high"], as_index=False)
            .agg(people=("person", "nunique"), product=("product", "sum"))
        )
        needed = (np.minimum(sizes[pairs["low"]], sizes[pairs["high"]]) + 1) // 2
        pairs = pairs[pairs["people"] >= np.minimum(needed, MIN_LINKS)]
        if pairs.empty:
            firsts, scales = np.unique(scales, return_inverse=True)
            return scales, signs * signs[firsts][scales]
        turns = np.ones_like(signs)
        pairs = pairs.sort_values("product", key=np.abs, ascending=False, kind="stable")
        for one, other, _, product in pairs.itertuples(index=False):
            first, second = sorted(scales[[one, other]])
            if first == second:
                continue
            if product * turns[one] * turns[other] < 0 and not is_clear[[first, second]].all():
                turns[scales == (first if is_clear[second] else second)] *= -1
            is_clear[first] |= is_clear[second]
            sizes[first] = max(sizes[first], sizes[second])
            scales[scales == second] = first
        signs *= turns


def directions(members: pd.DataFrame, chambers: Labels, points: Cells) -> tuple[Labels, np.ndarray]:
    """Return for each `scale` the sign that puts left on the left, and what decided it.

    Votes cannot tell a scale from its mirror image. Members who are `is_named`, if there is such
    a column, go left. On a scale that lacks them, their `party` does. Next, scores rise with the
    `leaning`, a number or NaN. Failing all that, the first chamber's longer tail is positive.
    """
    scales = members["scale"].to_numpy()
    firsts = np.unique(scales, return_index=True)[1]
    is_named = np.asarray(members.get("is_named", np.zeros(len(members))), bool)
    is_ally = members["party"].isin(members["party"][is_named].dropna()).to_numpy()
    named, allies, usual = (
        np.bincount(scales, leans(chambers, points, leanings)[chambers])
        for leanings in (
            -1.0 * is_named,
            -1.0 * is_ally,
            members["leaning"].to_numpy(float, na_value=np.nan),
        )
    )
    tails = [
        own.max() + own.min() - 2 * own.mean()
        for own in (points[chambers == chambers[row]] for row in firsts)
    ]
    chosen = np.where(named != 0, named, allies)
    cases = [chosen * usual < 0, chosen != 0, usual != 0]
    lean = np.select(cases, [chosen, chosen, usual], tails)
    return np.where(lean < 0, -1, 1), np.select(
        cases, ["reversed", "setting", "convention"], "arbitrary"
    )
