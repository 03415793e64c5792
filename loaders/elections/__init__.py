"""House election returns, from King, Jacobson and MIT."""

from loaders.kinds import SMALL, TINY, YEAR, Column, Kind, filled, present
from loaders.reading import cells
from loaders.reading.cells import real, whole

_PERCENT = real(0, 100)
_VOTE_COUNT = whole(-9, 2_000_000_000)

JACOBSON = Kind(
    "Jacobson returns",
    "jacobson_returns",
    (
        YEAR,
        filled("stcd", whole(100, 9_999)),
        present("inc", TINY),
        present("pwin", TINY),
        present("dv", _PERCENT),
        Column("dvp", _PERCENT),
        Column("redist", TINY),
        Column("dpres", _PERCENT),
    ),
    key=("year", "stcd"),
    part="year",
    marks=("stcd",),
)
MIT = Kind(
    "MIT returns",
    "mit_returns",
    (
        YEAR,
        filled("state_po", cells.state),
        filled("district", SMALL),
        present("stage", cells.one_of("GEN", "PRI")),
        Column("runoff", cells.boolean),
        Column("special", cells.boolean),
        present("candidate"),
        present("party"),
        Column("writein", cells.boolean),
        present("candidatevotes", _VOTE_COUNT),
        present("totalvotes", _VOTE_COUNT),
    ),
    # Nameless write-in lines repeat.
    key=(),
    part="year",
    marks=("candidatevotes",),
)

_KING_RACE = (YEAR, filled("state_icpsr", TINY), filled("district", TINY))
KING = Kind(
    "King returns",
    "king_returns",
    (
        *_KING_RACE,
        filled("incumbent", whole(-9, 9)),
        filled("democratic_votes", _VOTE_COUNT),
        filled("republican_votes", _VOTE_COUNT),
    ),
    key=("year", "state_icpsr", "district"),
    part="year",
)
KING_EXCEPTIONS = Kind(
    "King exceptions",
    "king_exceptions",
    (
        *_KING_RACE,
        filled("is_democrat", cells.boolean),
        filled("is_republican", cells.boolean),
        filled("is_minor_party", cells.boolean),
        filled("votes", _VOTE_COUNT),
    ),
    key=(),
    part="year",
)
