"""From a table of pairs to a matrix."""

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from udfs.arrays import Matrix


def pair_matrix(ids: ArrayLike, first: ArrayLike, second: ArrayLike, values: ArrayLike) -> Matrix:
    """Return the symmetric matrix of the pairs' values, with rows in the order of the sorted `ids`.

    Each pair is given once. Pairs with an end outside `ids` are left out. Missing pairs and NaN
    values are 0.

    >>> pair_matrix([10, 20], first=[10, 10], second=[20, 30], values=[0.5, 1.0])
    array([[0. , 0.5],
           [0.5, 0. ]])
    """
    members = pd.Index(np.sort(ids))
    rows, columns = members.get_indexer(first), members.get_indexer(second)
    # An end outside `ids` has the index -1, which is the spare row or column.
    matrix = np.zeros((len(members) + 1, len(members) + 1))
    matrix[rows, columns] = np.nan_to_num(np.asarray(values, dtype=np.float64))
    return matrix[:-1, :-1] + matrix[:-1, :-1].T
