"""One chamber's voting records, in which a person who changed party has a row for each party."""

from typing import Any, NamedTuple, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from udfs.arrays import Labels, Mask, Signs
from udfs.ballots import unpack

Floats: TypeAlias = NDArray[np.float32]


class Records(NamedTuple):
    signs: Signs
    """A row per member id, and a column per contested roll call in the order held."""
    people: Labels
    """Each row's person, numbered from 0."""
    parties: Labels
    """Each row's party, or -1 for none."""
    is_tactical: Mask
    """Marks the votes that were cast for procedure's sake, and say nothing of the voter's views."""

    @property
    def sincere(self) -> Signs:
        return self.signs * ~self.is_tactical


def read_records(ballots: pd.DataFrame) -> tuple[Records, pd.DataFrame, Labels]:
    """Return the records, the row of `ballots` behind each, and each column's roll number.

    `ballots` has what `unpack` needs, with `person_id`, `party_code` and the bit set `tactical`.
    """
    rows = ballots.sort_values("icpsr", ignore_index=True)
    _, signs, is_contested = unpack(rows)
    tactical = unpack(rows.assign(voted=rows["tactical"], yeas=rows["tactical"])).signs
    records = Records(
        signs.compress(is_contested, axis=1),
        pd.factorize(rows["person_id"])[0],
        pd.factorize(rows["party_code"])[0],
        tactical.compress(is_contested, axis=1) != 0,
    )
    return records, rows, np.flatnonzero(is_contested) + 1


def in_force(signs: Signs, people: Labels) -> Mask:
    """Mark the row that stands for a person on each roll call: the last that they voted under.

    >>> in_force(np.array([[0, 0, 0, 1, 0], [0, 1, 0, 0, 0]]), np.array([0, 0])).astype(int)
    array([[0, 0, 0, 1, 1],
           [1, 1, 1, 0, 0]])
    """
    marks = np.ones(signs.shape, bool)
    for person in np.flatnonzero(np.bincount(people) > 1):
        rows = np.flatnonzero(people == person)
        is_cast = signs[rows] != 0
        is_known = is_cast.any(axis=0)
        latest = np.maximum.accumulate(
            np.where(is_known, np.arange(len(is_known)), is_known.argmax())
        )
        marks[rows] = np.arange(len(rows))[:, None] == is_cast.argmax(axis=0)[latest]
    return marks


def by_person(values: NDArray[Any], people: Labels) -> NDArray[Any]:
    """Add up each person's rows."""
    _, first = np.unique(people, return_index=True)
    sums = values[first]
    for row in np.delete(np.arange(len(people)), first):
        sums[people[row]] += values[row]
    return sums


def party_tallies(signs: Signs, parties: Labels) -> tuple[Floats, Floats]:
    """Return yeas less nays, and votes cast, by party and roll call. No party is the last row."""
    labels = np.append(np.arange(parties.max(initial=-1) + 1), -1)
    members = (parties == labels[:, None]).astype(np.float32)
    sides = signs.astype(np.float32)
    return members @ sides, members @ np.abs(sides)
