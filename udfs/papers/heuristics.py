"""The nine community-detection heuristics of Waugh et al.'s section 7.2, and Leiden."""

import random
import threading
from collections.abc import Callable
from typing import NamedTuple

import igraph
import numpy as np

from udfs.arrays import Labels, Matrix
from udfs.networks import spectral_splits
from udfs.networks.annealing import anneal
from udfs.networks.fitting import search_matrix
from udfs.networks.medoids import best_clustering
from udfs.networks.modularity import modularity, number_by_size

REFINED = range(1, 8)
LEIDEN_ITERATIONS = 4

# igraph has one random generator for the whole process.
_IGRAPH_GENERATOR = threading.Lock()


class Outcome(NamedTuple):
    number: int
    name: str
    unrefined_modularity: float
    modularity: float
    communities: Labels


def run_heuristics(adjacency: Matrix, seed: int, self_agreement: float = 0.0) -> list[Outcome]:
    """Partition an agreement matrix with a zero diagonal in ten ways, in the paper's order."""
    matrix = search_matrix(adjacency, self_agreement)
    # igraph counts a loop twice.
    upper = np.triu(adjacency) + self_agreement / 2 * np.eye(len(adjacency))
    # igraph reads pairs of Python's integers several times as fast as an array's rows.
    graph = igraph.Graph(len(upper), zip(*np.argwhere(upper).T.tolist(), strict=True))
    weights = upper[upper > 0].tolist()
    partitions = {
        "Leading eigenvector": spectral_splits.divide(matrix, spectral_splits.signs),
        "Leading eigenvector, tuned splits": spectral_splits.divide(
            matrix, spectral_splits.tuned_signs
        ),
        "Leading eigenvector, best threshold": spectral_splits.divide(
            matrix, spectral_splits.best_threshold
        ),
        "Two-vector bipartition": spectral_splits.divide(matrix, spectral_splits.two_sectors),
        "Two-vector bi/tripartition": spectral_splits.divide(
            matrix, spectral_splits.two_or_three_sectors
        ),
        "Louvain": _seeded(seed, lambda: graph.community_multilevel(weights)),
        "Simulated annealing": anneal(matrix, seed),
        "Walktrap": _seeded(seed, lambda: graph.community_walktrap(weights).as_clustering()),
        "PAM": best_clustering(1 - adjacency - np.eye(len(adjacency))),
        "Leiden": _seeded(
            seed,
            # The strengths that Leiden would work out for itself leave out the loops.
            lambda: graph.community_leiden(
                "modularity",
                weights,
                n_iterations=LEIDEN_ITERATIONS,
                node_weights=graph.strength(weights=weights),
            ),
        ),
    }
    refined: dict[bytes, Labels] = {}
    outcomes = []
    for number, (name, found) in enumerate(partitions.items(), start=1):
        labels = number_by_size(found)
        if number in REFINED:
            if (key := labels.tobytes()) not in refined:
                refined[key] = number_by_size(spectral_splits.kernighan_lin(matrix, labels))
            labels = refined[key]
        scores = modularity(matrix, found), modularity(matrix, labels)
        outcomes.append(Outcome(number, name, *scores, labels))
    return outcomes


def _seeded(seed: int, detect: Callable[[], igraph.VertexClustering]) -> Labels:
    with _IGRAPH_GENERATOR:
        igraph.set_random_number_generator(random.Random(seed))
        try:
            return np.array(detect().membership)
        finally:
            igraph.set_random_number_generator(random)
