"""House election returns, from Jacobson, MIT and King."""

from loaders import cells
from loaders.cells import real, whole
from loaders.kinds import Column, Kind, text

_TINY, _PERCENT = whole(0, 99), real(0, 100)
_YEAR = Column("year", "smallint", whole(1, 32_000), "Year of the election.").filled()


def _flag(name: str, comment: str) -> Column:
    return Column(name, "boolean", cells.boolean, comment)


def _votes(name: str, comment: str) -> Column:
    return Column(name, "integer", whole(-9, 2_000_000_000), comment)


JACOBSON = Kind(
    "Jacobson returns",
    "jacobson_returns",
    "One row per House election and district, from Gary Jacobson.",
    (
        _YEAR,
        Column(
            "stcd",
            "smallint",
            whole(100, 9_999),
            "100 times the state's alphabetical rank, plus the district.",
        ).filled(),
        Column(
            "inc",
            "tinyint",
            _TINY,
            "0 Republican incumbent, 1 Democratic, 2-4 and 10-11 open, 5-7 two incumbents, "
            "8-9 challenger of the same party.",
        ).present(),
        Column("pwin", "tinyint", _TINY, "1 if the Democrat won.").present(),
        Column(
            "dv",
            "double",
            _PERCENT,
            "Democratic percentage of the two-party vote; null if unopposed.",
        ).present(),
        Column("dvp", "double", _PERCENT, "The same percentage at the previous election."),
        Column("redist", "tinyint", _TINY, "1 if the district was redrawn."),
        Column(
            "dpres",
            "double",
            _PERCENT,
            "Democratic percentage of the district's two-party vote for president.",
        ),
    ),
    key=("year", "stcd"),
    part="year",
    marks=("stcd",),
)
# It has no key, because nameless write-in lines repeat.
MIT = Kind(
    "MIT returns",
    "mit_returns",
    "One row per House candidate and ballot line, from the MIT Election Data and Science Lab.",
    (
        _YEAR,
        Column("state_po", "varchar", cells.state, "Postal code of the state.").filled(),
        Column("district", "smallint", whole(0, 32_000), "District number; 0 at large.").filled(),
        Column(
            "stage",
            "varchar",
            cells.one_of("GEN", "PRI"),
            "GEN for a general election, PRI for a primary.",
        ).present(),
        _flag("runoff", "Whether this is a runoff."),
        _flag("special", "Whether this is a special election."),
        text("candidate", "Name of the candidate.").present(),
        text("party", "Party of the ballot line. A fusion candidate has several lines.").present(),
        _flag("writein", "Whether these are write-in votes."),
        _votes("candidatevotes", "Votes on this line.").present(),
        _votes("totalvotes", "Votes cast in the race.").present(),
    ),
    part="year",
    marks=("candidatevotes",),
    # MIT publishes its returns for other offices under nearly the same header.
    lookalike="(?i)US (SENATE|PRESIDENT)",
)

_KING_RACE = (
    _YEAR,
    Column("state_icpsr", "smallint", _TINY, "ICPSR's state code.").filled(),
    Column(
        "district", "smallint", _TINY, "District number; at-large seats count down from 98."
    ).filled(),
)
KING = Kind(
    "King returns",
    "king_returns",
    "One row per House election and district, from Gary King's ICPSR study 6311.",
    (
        *_KING_RACE,
        Column(
            "incumbent",
            "tinyint",
            whole(-9, 9),
            "Party of the incumbent: 1 Democrat, -1 Republican, 0 open seat, -9 missing; "
            "3 is undocumented.",
        ).filled(),
        _votes("democratic_votes", "Votes for the Democrat; -9 if missing.").filled(),
        _votes("republican_votes", "Votes for the Republican; -9 if missing.").filled(),
    ),
    key=("year", "state_icpsr", "district"),
    part="year",
)
KING_EXCEPTIONS = Kind(
    "King exceptions",
    "king_exceptions",
    "One row per odd race listed in excepth.asc of Gary King's ICPSR study 6311.",
    (
        *_KING_RACE,
        _flag("is_democrat", "The file's Dem flag.").filled(),
        _flag("is_republican", "The file's Rep flag.").filled(),
        _flag("is_minor_party", "The file's Minor flag.").filled(),
        _votes("votes", "The file's vote count; -9 if missing.").filled(),
    ),
    part="year",
)

KINDS = (JACOBSON, MIT, KING, KING_EXCEPTIONS)
