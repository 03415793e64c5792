"""Chambers of similar size, stacked so that one numpy call serves them all.

A court's term has a few hundred votes, on which a call costs more than the arithmetic.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from udfs.arrays import Labels, Mask, Signs

# A stack of this size stays in the processor's cache.
MOST_CELLS = 2**17
# The most cells that a chamber may be padded with to join a stack. More would take longer to
# compute than separate numpy calls for that chamber.
MOST_PADDING = 3000


class Stack(NamedTuple):
    """A "row" is one member in one chamber. Rows are numbered through all the chambers in turn."""

    chambers: Labels
    signs: Signs
    """Chambers by members by roll calls, padded with zeros."""
    is_member: Mask
    """Chambers by members: false for the padding."""
    rows: Labels
    """The row of each member who is not padding."""
    rollcalls: Labels
    """How many each chamber has."""

    def take(self, values: NDArray[Any]) -> NDArray[np.float32]:
        """Arrange a value for each row by chamber and member."""
        taken = np.zeros(self.is_member.shape, np.float32)
        taken[self.is_member] = values[self.rows]
        return taken


def stacked(chambers: Sequence[Signs]) -> list[Stack]:
    shapes = np.array([signs.shape for signs in chambers], int).reshape(-1, 2)
    firsts = shapes[:, 0].cumsum() - shapes[:, 0]
    batches: list[list[int]] = []
    for chamber in shapes.prod(axis=1).argsort(kind="stable"):
        joined = shapes[[*(batches[-1] if batches else ()), chamber]]
        cells = len(joined) * joined.max(axis=0).prod()
        padding = cells - joined.prod(axis=1).sum()
        if (
            not batches
            or cells > MOST_CELLS
            or padding > min(MOST_PADDING * len(joined), cells / 4)
        ):
            batches.append([])
        batches[-1].append(chamber)
    stacks = []
    for batch in batches:
        members, rollcalls = shapes[batch].T
        signs = np.zeros((len(batch), members.max(), rollcalls.max()), np.int8)
        for layer, chamber in enumerate(batch):
            signs[layer, : members[layer], : rollcalls[layer]] = chambers[chamber]
        is_member = np.arange(members.max()) < members[:, None]
        rows = (firsts[batch][:, None] + np.arange(members.max()))[is_member]
        stacks.append(Stack(np.array(batch), signs, is_member, rows, rollcalls))
    return stacks


def by_row(stacks: Sequence[Stack], values: Sequence[NDArray[Any]]) -> NDArray[Any]:
    """Undo `Stack.take`, given an array for each stack. Any further axes are kept."""
    size = sum(len(stack.rows) for stack in stacks)
    found = np.empty((size, *values[0].shape[2:]), values[0].dtype)
    for stack, value in zip(stacks, values, strict=True):
        found[stack.rows] = value[stack.is_member]
    return found
