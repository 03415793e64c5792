"""Names for the arrays that the numerical functions exchange."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Matrix: TypeAlias = NDArray[np.float64]
Vector: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]

Labels: TypeAlias = NDArray[np.int64]
"""A partition: one group number per member."""

Signs: TypeAlias = NDArray[np.int8]
"""Members by roll calls: 1 for yea, -1 for nay, 0 for no vote, or `ballots.ABSTAIN`."""
