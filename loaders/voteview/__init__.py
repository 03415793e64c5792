"""Voteview's votes, members, roll calls and parties."""

from loaders.kinds import SMALL, TINY, Column, Kind, filled, present
from loaders.limits import MAX_CONGRESS, MAX_ICPSR, MAX_ROLLCALLS
from loaders.reading import cells
from loaders.reading.cells import real, whole

VOTE_RANGES = {
    "congress": (1, MAX_CONGRESS),
    "rollnumber": (1, MAX_ROLLCALLS),
    "icpsr": (1, MAX_ICPSR),
    "cast_code": (0, 9),
}
CHAMBERS = ("House", "Senate")

_CONGRESS, _ROLLNUMBER, _ICPSR, _CAST_CODE = (
    filled(name, whole(*bounds)) for name, bounds in VOTE_RANGES.items()
)
_CHAMBER = filled("chamber", cells.one_of(*CHAMBERS))
_CHAMBER_OR_PRESIDENT = filled("chamber", cells.one_of(*CHAMBERS, "President"))
_PARTY_CODE = filled("party_code", whole(0, 99_999))

VOTES = Kind(
    "votes",
    "votes",
    (_CONGRESS, _CHAMBER, _ROLLNUMBER, _ICPSR, _CAST_CODE, Column("prob", cells.probability)),
    key=("congress", "chamber", "rollnumber", "icpsr"),
    marks=("cast_code",),
)
MEMBERS = Kind(
    "members",
    "members",
    (
        _CONGRESS,
        _CHAMBER_OR_PRESIDENT,
        _ICPSR,
        Column("state_icpsr", TINY),
        Column("district_code", SMALL),
        filled("state_abbrev", cells.state),
        _PARTY_CODE,
        Column("occupancy", TINY),
        Column("last_means", TINY),
        present("bioname"),
        Column("bioguide_id", cells.code),
        Column("born", SMALL),
        Column("died", SMALL),
        Column("nominate_dim1", real(-10, 10)),
        Column("nominate_dim2", real(-10, 10)),
        Column("nokken_poole_dim1", real(-10, 10)),
        Column("nokken_poole_dim2", real(-10, 10)),
    ),
    key=("congress", "chamber", "icpsr"),
    marks=("state_icpsr", "occupancy", "last_means", "bioguide_id", "born", "nominate_dim1"),
)
ROLLCALLS = Kind(
    "rollcalls",
    "rollcalls",
    (
        _CONGRESS,
        _CHAMBER,
        _ROLLNUMBER,
        Column("date", is_required=True, is_date=True),
        Column("session", TINY),
        Column("clerk_rollnumber", SMALL),
        Column("yea_count", SMALL),
        Column("nay_count", SMALL),
        Column("bill_number"),
        Column("vote_result"),
        Column("vote_desc"),
        Column("vote_question"),
        Column("dtl_desc"),
    ),
    key=("congress", "chamber", "rollnumber"),
    marks=("clerk_rollnumber", "yea_count", "dtl_desc"),
)
PARTIES = Kind(
    "parties",
    "parties",
    (
        _CONGRESS,
        _CHAMBER_OR_PRESIDENT,
        _PARTY_CODE,
        present("party_name"),
        Column("n_members", SMALL),
    ),
    key=("congress", "chamber", "party_code"),
    marks=("n_members",),
)

# These two stand behind raw.members; `chamber` is the chamber whose file listed the person.
ORD = Kind("ORD", "ord_members", (*MEMBERS.columns, Column("cast_codes")), MEMBERS.key)
PRESIDENTS = Kind("presidents", "president_listings", MEMBERS.columns, MEMBERS.key)
