"""Who casts the vote that completes a coalition, when the members' order is uncertain."""

import numpy as np
from numpy.typing import NDArray

from udfs.arrays import Labels, Mask, Matrix, Vector
from udfs.scaling.spatial_voting import Cells


def with_stand_ins(draws: Cells, is_scaled: Mask, parties: Labels, seed: int = 0) -> Cells:
    """Add columns for the members who were not scaled, since they too fill a seat.

    Each is placed like a random member of their party, or of the chamber if it has none scaled.
    """
    random = np.random.default_rng(seed)
    filled = draws.take(is_scaled.cumsum() - 1, axis=1)
    for member in np.flatnonzero(~is_scaled):
        is_alike = parties[is_scaled] == parties[member]
        pool = np.flatnonzero(is_alike | ~is_alike.any())
        rows, columns = np.divmod(random.choice(len(draws) * len(pool), len(draws)), len(pool))
        filled[:, member] = draws[rows, pool[columns]]
    return filled


def pivot_probabilities(
    draws: Cells, tenures: NDArray[np.int64], shares: Vector
) -> tuple[Matrix, Matrix]:
    """Return shares by members: the chance of completing that share from the left, and the right.

    `tenures` has each member's first and last roll call. Each draw is judged at one roll call,
    among those seated then, and the draws are spread evenly over the roll calls.

    Here the third member gives way to the fourth halfway through:

    >>> draws = np.tile([0.0, 1, 2, -1], (4, 1))
    >>> tenures = np.array([[1, 10], [1, 10], [1, 5], [6, 10]])
    >>> pivot_probabilities(draws, tenures, np.array([1 / 2]))[0]
    array([[0.5, 0.5, 0. , 0. ]])
    """
    first, last = tenures.T
    rollcalls = np.arange(first.min(), last.max() + 1)[:, None]
    seatings = (first <= rollcalls) & (rollcalls <= last)
    seatings = seatings[seatings.any(axis=1)]
    moments = (2 * np.arange(len(draws)) + 1) * len(seatings) // (2 * len(draws))
    draws = np.where(seatings[moments], draws, np.inf)
    ordered, seated = np.sort(draws), seatings.sum(axis=1)[moments]

    def chances(place: Labels) -> Vector:
        pivots = (draws == np.take_along_axis(ordered, place[:, None] - 1, axis=1)).argmax(axis=1)
        return np.bincount(pivots, minlength=len(first)) / len(draws)

    needed = [np.ceil(np.round(share * seated, 9)).astype(int) for share in shares]
    return (
        np.array([chances(votes) for votes in needed]),
        np.array([chances(seated + 1 - votes) for votes in needed]),
    )
