"""Simulated annealing of modularity."""

import numpy as np

from udfs.arrays import Labels, Matrix
from udfs.networks.partition_search import group_pull, without_diagonal

GROUPS = 8
SWEEPS = 120
BATCHES = 6
COOLING = 1e-3


def anneal(matrix: Matrix, seed: int) -> Labels:
    """Let members draw their group from the Boltzmann distribution as the temperature falls.

    igraph's spin-glass method does the same, but takes half a minute on one dense House.
    """
    random = np.random.default_rng(seed)
    ties = without_diagonal(matrix)
    labels = random.integers(GROUPS, size=len(ties))
    pull = group_pull(ties, labels[None], GROUPS)[0].T.copy()
    indicator = np.eye(GROUPS)
    # The norm bounds the leading eigenvalue, at a fraction of which groups begin to form.
    hottest = np.linalg.norm(ties) / 2
    for temperature in hottest * np.geomspace(1, COOLING, SWEEPS):
        noise = temperature * random.gumbel(size=pull.shape)
        order = random.permutation(len(ties))
        for batch in (order[first::BATCHES] for first in range(BATCHES)):
            drawn = (pull[batch] + noise[batch]).argmax(axis=1)
            moves = drawn != labels[batch]
            if moves.any():
                movers, targets = batch[moves], drawn[moves]
                pull += ties[movers].T @ (indicator[targets] - indicator[labels[movers]])
                labels[movers] = targets
    return labels
