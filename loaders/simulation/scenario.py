"""What to simulate, and what was planted in the result."""

from dataclasses import dataclass

import pandas as pd

LEFT, RIGHT, INDEPENDENT = 100, 200, 328


@dataclass(frozen=True)
class Scenario:
    """A history's size and seed. One that ends later repeats a shorter one, then goes on."""

    congresses: range = range(80, 120)
    house_seats: int = 90
    senate_seats: int = 40
    rollcalls: int = 125
    """Per chamber and Congress, give or take a fifth."""
    seed: int = 0
    realignment: range = range(98, 102)
    """The Congresses at whose opening Southern members leave party 100 for party 200."""
    first_delegates: int = 103
    """The first House with delegates."""

    def __post_init__(self) -> None:
        if not self.congresses or self.congresses.start < 1 or self.congresses.step != 1:
            raise ValueError("A scenario needs consecutive Congresses, numbered from 1 or later.")
        if min(self.house_seats, self.senate_seats) < 4 or self.rollcalls < 1:
            raise ValueError("A scenario needs at least 4 seats a chamber and 1 roll call.")
        if not self.realignment:
            raise ValueError("A scenario's realignment needs at least one Congress.")


@dataclass(frozen=True)
class Truth:
    """What was planted, for tests to recover."""

    members: pd.DataFrame
    """A row per congress, chamber and icpsr of a legislator: bioguide_id, state, party_code,
    caucus_party_code, is_delegate, bloc ('left', 'right' or 'south') and the ideal point of that
    Congress (dim1, dim2)."""
    realignment: range
    polarization: dict[int, float]
    """By Congress, the factor on the distance between the parties' centres."""
