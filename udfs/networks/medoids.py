"""Partitioning around medoids (PAM), with the number of clusters chosen by silhouette width.

The tests hold this to R's `cluster::pam`. The `kmedoids` package does not give the same answer: it
finds one cluster where asked for two among identical members, and clusters one real chamber in
eight differently.
"""

import numpy as np

from udfs.arrays import Labels, Matrix

MAX_CLUSTERS = 8
MIN_SAVING = 1e-9


def best_clustering(distance: Matrix) -> Labels:
    """Return the clustering into 2 to MAX_CLUSTERS with the greatest mean silhouette width.

    >>> places = np.array([0.0, 1, 2, 10, 11, 30, 31])
    >>> labels = best_clustering(np.abs(places[:, None] - places))
    >>> sorted(places[labels == label].tolist() for label in set(labels))
    [[0.0, 1.0, 2.0], [10.0, 11.0], [30.0, 31.0]]
    """
    counts = range(2, min(MAX_CLUSTERS + 1, len(distance)))
    return max(
        (pam(distance, count) for count in counts),
        key=lambda labels: silhouette_width(distance, labels),
        default=np.zeros(len(distance), dtype=np.int64),
    )


def pam(distance: Matrix, count: int) -> Labels:
    """Choose `count` medoids greedily, make the best swap until none helps, and assign members."""

    def costs_of_adding(others: list[int]) -> Matrix:
        costs = np.minimum(distance, distance[others].min(axis=0, initial=np.inf)).sum(axis=1)
        costs[others] = np.inf
        return costs

    medoids: list[int] = []
    for _ in range(count):
        medoids.append(int(costs_of_adding(medoids).argmin()))
    while True:
        swaps = np.array([costs_of_adding(medoids[:at] + medoids[at + 1 :]) for at in range(count)])
        if swaps.min() > swaps[0, medoids[0]] - MIN_SAVING:
            break
        at, member = divmod(int(swaps.argmin()), len(distance))
        medoids[at] = member
    labels = distance[medoids].argmin(axis=0)
    # A medoid at distance 0 from another would otherwise leave its cluster empty.
    labels[medoids] = np.arange(count)
    return labels


def silhouette_width(distance: Matrix, labels: Labels) -> float:
    """Return the mean of (b - a) / max(a, b), counting 0 for a member who is alone.

    a is a member's mean distance to their own cluster, and b to the nearest other one.
    """
    is_in = labels[:, None] == np.unique(labels)
    totals, sizes = distance @ is_in, is_in.sum(axis=0)
    companions = is_in @ sizes - 1
    own = totals[is_in] / np.maximum(companions, 1)
    other = np.where(is_in, np.inf, totals / sizes).min(axis=1)
    wider = np.maximum(own, other)
    counts = (companions > 0) & (wider > 0)
    return float(((other - own)[counts] / wider[counts]).sum() / len(labels))
