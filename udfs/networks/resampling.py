"""How much modularity and communities depend on which roll calls happened to be held."""

from typing import NamedTuple

import numpy as np
import scipy
from numpy.typing import NDArray

from udfs.arrays import Labels, Mask, Matrix, Signs, Vector
from udfs.ballots import for_halves, halves
from udfs.networks.agreement import agreement_matrix, has_tie
from udfs.networks.modularity import modularity, modularity_matrix
from udfs.networks.partition_search import random_starts
from udfs.networks.stacked_search import climb_each, leading_vectors

RESAMPLES = 80
LEVEL = 0.95
# The fewest with which the intervals' coverage has been measured.
MIN_ROLLCALLS = 5
# Each resample is also searched from this many random starts. A search from the real communities
# alone would return to them too often, and overstate their stability.
FRESH_STARTS = 4
POOL_OF_STARTS = 16
# Resamples are searched in stacks of about this many numbers, which fit the processor's cache.
STACK = 400_000
# When only an interval is wanted, resample a panel of this many members. That is faster, and the
# width hardly changes because it comes from the roll calls.
PANEL = 120


class Mix(NamedTuple):
    """How much each roll call counts, when every kind of roll call has a fixed share."""

    kinds: Labels
    """Numbered from 0. Each needs two roll calls."""
    weights: Vector
    """At least 1, and the same within a kind."""


class Certainty(NamedTuple):
    """A 95% interval. A maximum is partly fitted to noise, so it reaches further down than up."""

    maximum: float
    standard_error: float
    margin: float
    optimism: float
    """How much better a resample's best partition scores on it than on the real roll calls."""
    unseen: float
    """The largest share of the agenda that so many roll calls could have missed altogether."""
    partitions: Labels
    """A row per resample: each member's community in it, or 0 for one who has no tie there."""

    @property
    def low(self) -> float:
        # The `unseen` term is for few roll calls. Five party-line votes all look alike, so their
        # resamples show no spread, yet the next five might not divide the parties at all.
        return max(self.maximum - self.optimism - max(self.margin, self.unseen * self.maximum), 0.0)

    @property
    def high(self) -> float:
        return min(self.maximum + self.margin, 1.0)


def resample(
    signs: Signs, communities: Labels, seed: int, mix: Mix | None = None, resamples: int = RESAMPLES
) -> Certainty | None:
    """Bootstrap the roll calls to see how sure the modularity of `communities` is.

    `signs` holds a network's members and its contested roll calls, in a fixed order, and
    `communities` their best partition, numbered from 1. With a `mix`, each kind is drawn apart.
    None if there are under MIN_ROLLCALLS roll calls.
    """
    mix = mix or Mix(np.zeros(signs.shape[1], np.int64), np.ones(signs.shape[1]))
    if signs.shape[1] < MIN_ROLLCALLS:
        return None
    random = np.random.default_rng(seed)
    weights = _draw(mix, random, resamples)
    observed = modularity_matrix(agreement_matrix(weighted(signs, mix.weights)))
    pool = random_starts(leading_vectors(observed, random), random, POOL_OF_STARTS * FRESH_STARTS)
    # The pool's starts take turns in their number of groups. Give each resample one start of each
    # number.
    picks = random.integers(POOL_OF_STARTS, size=(resamples, FRESH_STARTS))
    fresh = pool[picks * FRESH_STARTS + np.arange(FRESH_STARTS)]
    starts = np.insert(fresh, 0, communities - 1, axis=1)
    maxima, partitions = _refit(halves(signs), for_halves(weights, signs), starts)

    members = partitions[:, None, :] == np.arange(1, partitions.max() + 1)[:, None]
    pull = members.reshape(-1, len(signs)) @ observed
    optimism = maxima.mean() - pull[members.reshape(pull.shape)].sum() / resamples
    # Satterthwaite's degrees of freedom, for few roll calls of a kind and for few resamples.
    variances = np.bincount(mix.kinds, mix.weights**2) / np.sum(mix.weights**2)
    freedom = 1 / (np.sum(variances**2 / (np.bincount(mix.kinds) - 1)) + 1 / (resamples - 1))
    standard_error = float(maxima.std(ddof=1))
    margin = float(scipy.special.stdtrit(freedom, (1 + LEVEL) / 2)) * standard_error
    unseen = 1 - ((1 - LEVEL) / 2) ** float(np.sum(mix.weights**2) / mix.weights.sum() ** 2)
    maximum = modularity(observed, communities)
    return Certainty(maximum, standard_error, margin, max(float(optimism), 0.0), unseen, partitions)


def interval(
    signs: Signs, communities: Labels, maximum: float, seed: int, mix: Mix | None = None
) -> tuple[float, float] | None:
    """Return the limits around `maximum`, from a PANEL spread evenly over the communities."""
    order = np.lexsort((signs.sum(axis=1), communities))
    size = min(PANEL, len(order))
    panel = np.sort(order[(2 * np.arange(size) + 1) * len(order) // (2 * size)])
    if not has_tie(agreement_matrix(signs[panel])).any():
        panel = np.sort(order)
    certainty = resample(signs[panel], communities[panel], seed, mix)
    if certainty is None:
        return None
    certainty = certainty._replace(maximum=maximum)
    return certainty.low, certainty.high


def weighted(signs: Signs, weights: Vector) -> NDArray[np.float32]:
    """Scale each roll call by the root of its weight, so that it counts as its copies would."""
    return np.sqrt(for_halves(weights, signs)).astype(np.float32) * halves(signs)


def stability(communities: Labels, partitions: Labels) -> Vector:
    """Return the share of `partitions` in which each member stays with their community."""
    stays = np.zeros(partitions.shape, dtype=bool)
    for row, found in zip(stays, partitions, strict=True):
        if (is_tied := found > 0).any():
            row[is_tied] = stays_in_group(communities[is_tied], found[is_tied])
    return stays.mean(axis=0)


def stays_in_group(before: Labels, after: Labels) -> Mask:
    """Pair the two partitions' groups so that most members stay, and mark those who do.

    >>> stays_in_group(np.array([1, 1, 1, 2, 2]), np.array([2, 2, 1, 1, 1]))
    array([ True,  True, False,  True,  True])
    """
    overlap = np.zeros((before.max() + 1, after.max() + 1))
    np.add.at(overlap, (before, after), 1)
    is_paired = np.zeros(overlap.shape, dtype=bool)
    is_paired[scipy.optimize.linear_sum_assignment(overlap, maximize=True)] = True
    return is_paired[before, after]


def _draw(mix: Mix, random: np.random.Generator, resamples: int) -> Matrix:
    """Return each roll call's weight in each resample.

    Drawing one fewer than there are (Rao and Wu) keeps a small sample's variance from running low.
    """
    weights = np.zeros((resamples, len(mix.kinds)))
    for kind, count in enumerate(np.bincount(mix.kinds)):
        times = random.multinomial(count - 1, np.full(count, 1 / count), resamples)
        weights[:, mix.kinds == kind] = times * count / (count - 1)
    return weights * mix.weights


def _refit(signs: Signs, weights: Matrix, starts: Labels) -> tuple[Vector, Labels]:
    """Return the best modularity and partition found under each row of `weights`."""
    # Merge members who cast the very same votes into one node, to make the search faster. On one
    # month's roll calls, most of a party may be one node.
    records = np.ascontiguousarray(signs, np.int8).view(f"V{signs.shape[1]}").ravel()
    _, first, node, copies = np.unique(
        records, return_index=True, return_inverse=True, return_counts=True
    )
    rollcalls = signs[first].T.astype(np.float32, order="C")
    pairs = (np.outer(copies, copies) - np.diag(copies)).astype(np.float32)
    maxima, partitions = np.zeros(len(weights)), np.zeros((len(weights), len(first)), np.int64)
    step = max(STACK // (len(first) * max(rollcalls.shape)), 1)
    for rows in (slice(at, at + step) for at in range(0, len(weights), step)):
        is_drawn = weights[rows] > 0
        drawn = np.argsort(~is_drawn, kind="stable")[:, : is_drawn.sum(axis=1).max()]
        sides = rollcalls[drawn]
        sides *= np.sqrt(np.take_along_axis(weights[rows], drawn, 1), dtype=np.float32)[..., None]
        networks = sides.mT @ sides
        cast = np.abs(sides, out=sides)
        shared = cast.mT @ cast
        networks += shared
        networks /= np.maximum(shared, 1, out=shared)
        networks *= pairs
        maxima[rows], partitions[rows] = climb_each(networks, starts[rows][:, :, first])
    return maxima, partitions[:, node]
