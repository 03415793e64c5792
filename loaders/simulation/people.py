"""Simulated politicians: who they are and where they stand."""

from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from loaders.simulation.scenario import LEFT, RIGHT
from loaders.sources.congress import first_year

CENTRES = {
    ("left", LEFT): (-0.4, -0.25),
    ("south", LEFT): (-0.08, 0.68),
    ("south", RIGHT): (0.36, 0.68),
    ("right", RIGHT): (0.4, -0.25),
}
SPREAD = 0.11
ABSENTEE_SHARE = 0.02


@dataclass(frozen=True)
class Member:
    """A person under one ICPSR id. As in Voteview, a change of party brings a new id."""

    person: int
    icpsr: int
    party_code: int
    caucus: int
    bloc: str
    offset: tuple[float, float]
    """From the centre of their bloc."""
    first_polarization: float
    absence_rate: float
    born: int
    gender: str

    @property
    def surname(self) -> str:
        return f"SIMULATED-{self.person:04}"

    @property
    def bioguide_id(self) -> str:
        return f"SIM{self.person:04}"

    def ideal_point(self, polarization: float) -> tuple[float, float]:
        dim1, dim2 = CENTRES[self.bloc, self.caucus]
        point = complex(dim1 * polarization + self.offset[0], dim2 + self.offset[1])
        point /= max(abs(point), 1)
        return round(point.real, 3), round(point.imag, 3)


class Population:
    """Hands out newcomers and ids, and remembers everyone."""

    def __init__(self, random: np.random.Generator) -> None:
        self.random = random
        self.people: list[Member] = []
        self.ids = count(10001)

    def newcomer(
        self, congress: int, polarization: float, caucus: int, is_southern_bloc: bool = False
    ) -> Member:
        random = self.random
        is_absentee = random.random() < ABSENTEE_SHARE
        member = Member(
            person=len(self.people) + 1,
            icpsr=next(self.ids),
            party_code=caucus,
            caucus=caucus,
            bloc="south" if is_southern_bloc else _main_bloc(caucus),
            offset=(random.normal(0, SPREAD), random.normal(0, SPREAD)),
            first_polarization=polarization,
            absence_rate=0.9 if is_absentee else random.beta(1.5, 28),
            born=first_year(congress) - int(random.integers(32, 60)),
            gender="F" if random.random() < 0.3 else "M",
        )
        self.people.append(member)
        return member

    def switched(self, member: Member) -> Member:
        """Return the same person in the other party. A Southerner keeps their bloc."""
        caucus = other_party(member.caucus)
        bloc = "south" if member.bloc == "south" else _main_bloc(caucus)
        return replace(member, icpsr=next(self.ids), party_code=caucus, caucus=caucus, bloc=bloc)


def other_party(party_code: int) -> int:
    return RIGHT if party_code == LEFT else LEFT


def _main_bloc(caucus: int) -> str:
    return "left" if caucus == LEFT else "right"
