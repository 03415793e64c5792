"""Scores that do not depend on which roll calls a person happened to attend.

A rate over the votes that someone cast measures that agenda as much as the person. So everyone is
scored on every roll call, and a missed vote counts as what their other votes lead one to expect.
"""

from typing import NamedTuple

import numpy as np
import scipy

from udfs.arrays import Labels, Mask, Matrix, Signs, Vector
from udfs.ballots import for_halves, halves
from udfs.networks.agreement import has_tie
from udfs.networks.centrality import power_centrality
from udfs.networks.fitting import fit_network
from udfs.people.records import Floats, Records, by_person, in_force, party_tallies

# Chosen by blanking known votes: tests/benchmarks/fair_comparisons.py.
DIMENSIONS = 6
RIDGE = 0.5
ROUNDS = 3
FEWEST_IN_PARTY = 3


class Scores(NamedTuple):
    """A value per person. It is NaN where there is none, as for someone who agreed with nobody."""

    community: Vector
    divisiveness: Vector
    unadjusted_divisiveness: Vector
    solidarity: Vector
    centrality: Vector
    bipartisanship: Vector


def fair_scores(records: Records, is_main: Mask, seed: int) -> Scores:
    """Score each person on all roll calls. `is_main` marks the rows of the two main parties."""
    records = records._replace(
        signs=halves(records.signs), is_tactical=for_halves(records.is_tactical, records.signs)
    )
    sincere, is_current = records.sincere, in_force(records.signs, records.people)
    views = fill_gaps(sincere, records.parties) * is_current
    votes = by_person(
        np.where(records.is_tactical & is_current, records.signs, views), records.people
    )
    adjacency = np.clip((1 + (votes @ votes.T).astype(np.float64) / votes.shape[1]) / 2, 0, 1)
    np.fill_diagonal(adjacency, 0)

    scores = Scores(*np.full((len(Scores._fields), len(votes)), np.nan))
    if (is_tied := has_tie(adjacency)).any():
        adjacency = adjacency[is_tied][:, is_tied]
        network = fit_network(adjacency, seed)
        scores.community[is_tied] = network.communities
        scores.divisiveness[is_tied] = size_free(network.divisiveness, adjacency)
        scores.unadjusted_divisiveness[is_tied] = network.divisiveness
        scores.solidarity[is_tied] = network.solidarity
        scores.centrality[is_tied] = power_centrality(adjacency)

    main_parties = np.unique(records.parties[is_main])
    if len(main_parties) == 2:
        margins, cast = party_tallies(sincere, records.parties)
        others = main_parties.sum() - records.parties[is_main]
        sums = np.zeros((len(sincere), 2))
        sums[is_main, 0] = (views[is_main] * margins[others]).sum(axis=1, dtype=np.float64)
        sums[is_main, 1] = (is_current[is_main] * cast[others]).sum(axis=1, dtype=np.float64)
        net, total = by_person(sums, records.people).T
        np.divide(total + net, 2 * total, out=scores.bipartisanship, where=total > 0)
        scores.bipartisanship.clip(0, 1, out=scores.bipartisanship)
    return scores


def fill_gaps(signs: Signs, parties: Labels) -> Floats:
    """Replace each 0 by the vote to be expected, on the scale from -1 for nay to 1 for yea.

    That is the party's mean vote, plus the member's lean on the chamber's leading dimensions,
    fitted by ridge regression to the votes that they did cast. An expectation may pass ±1 a
    little: clipping it would make every absent loyalist look like a slight rebel.

    >>> two_parties = np.repeat([[1, -1, 1], [-1, 1, 1]], 4, axis=0)
    >>> two_parties[0, 1] = 0
    >>> fill_gaps(two_parties, np.repeat([0, 1], 4))[0]
    array([ 1., -1.,  1.], dtype=float32)
    """
    margins, cast = party_tallies(signs, parties)
    chamber = margins.sum(axis=0) / np.maximum(cast.sum(axis=0), 1)
    usual = np.where(cast >= FEWEST_IN_PARTY, margins / np.maximum(cast, 1), chamber)[parties]
    is_cast = (signs != 0).astype(np.float32)
    departures = (signs - usual) * is_cast
    is_missed = 1 - is_cast
    start = filled = signs.astype(np.float32) + usual * is_missed

    size = len(signs)
    rank = min(DIMENSIONS, *signs.shape)
    centred = filled - filled.mean(axis=0)
    basis = scipy.linalg.eigh(centred @ centred.T, subset_by_index=(size - rank, size - 1))[1]
    for _ in range(ROUNDS):
        loadings = centred.T @ basis / np.float32(np.sqrt(size))
        squares = (loadings[:, :, None] * loadings[:, None]).reshape(len(loadings), -1)
        seen = (is_cast @ squares).reshape(size, rank, rank) + RIDGE * np.eye(rank)
        leans = np.linalg.solve(seen, (departures @ loadings)[:, :, None])[:, :, 0]
        filled = leans.astype(np.float32) @ loadings.T * is_missed + start
        centred = filled - filled.mean(axis=0)
        basis = np.linalg.qr(centred @ loadings)[0]
    return filled


def size_free(lengths: Vector, adjacency: Matrix) -> Vector:
    """Rescale node vectors' lengths so that they do not depend on the size of the chamber.

    Their mean square becomes the spread of the ties, net of each member's mean tie, over the mean
    tie. That is an average over pairs (Székely and Rizzo's U-centring), so a random part of a
    chamber has the value of the whole. It is about 1 for two equal blocs that never agree.
    """
    size, strength = len(adjacency), adjacency.sum(axis=1)
    if size < 4:
        return np.full(size, np.nan)
    if not lengths.any():
        return lengths
    ties = adjacency - (strength[:, None] + strength - strength.sum() / (size - 1)) / (size - 2)
    np.fill_diagonal(ties, 0)
    spread = np.sqrt(np.sum(ties**2) / (size * (size - 3)))
    return lengths * np.sqrt(spread / (strength.mean() / (size - 1)) / np.mean(lengths**2))
