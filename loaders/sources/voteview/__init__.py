"""Voteview's votes, members, roll calls and parties."""

from dataclasses import replace

from loaders import cells
from loaders.cells import real, whole
from loaders.errors import OTHER_LEGISLATURE
from loaders.kinds import Column, Kind, text
from loaders.limits import MAX_ICPSR
from loaders.sources.congress import CALENDAR, CHAMBER, CHAMBERS, CONGRESS, DATE, ROLLNUMBER
from loaders.sources.topics import TOPICS

_SMALL, _TINY, _SCORE = whole(0, 32_000), whole(0, 99), real(-10, 10)
_SEAT = Column(
    "chamber",
    "varchar",
    cells.one_of(*CHAMBERS, "President"),
    "House, Senate or President.",
    hint=OTHER_LEGISLATURE,
).filled()
_ICPSR = Column(
    "icpsr", "integer", whole(1, MAX_ICPSR), "Voteview's member id. A party switcher can hold two."
).filled()
_PARTY_CODE = Column(
    "party_code",
    "integer",
    whole(0, 99_999),
    "Voteview's party code: 100 Democrat, 200 Republican.",
).filled()
_DIMENSIONS = {1: "first dimension", 2: "second dimension"}

_PERSON = (
    Column("state_icpsr", "smallint", _TINY, "ICPSR's state code; 99 for a president."),
    Column(
        "district_code",
        "smallint",
        _SMALL,
        "District number; 0 in the Senate, and 98 or 99 for some at-large seats.",
    ),
    Column(
        "state_abbrev",
        "varchar",
        cells.state,
        "Postal code of the state or territory; USA for a president.",
    ).filled(),
    _PARTY_CODE,
    Column(
        "occupancy",
        "tinyint",
        _TINY,
        "ICPSR's code for the order of a seat's occupants: 0 the only one, 1 the first, and so on.",
    ),
    Column("last_means", "tinyint", _TINY, "ICPSR's code for how the member gained the seat."),
    text(
        "bioname", "Name as Voteview writes it, surname first. ORD files cut it to 11 characters."
    ).present(),
    Column(
        "bioguide_id",
        "varchar",
        cells.code,
        "The person's id in the Biographical Directory of Congress.",
    ),
    Column("born", "smallint", _SMALL, "Year of birth."),
    Column("died", "smallint", _SMALL, "Year of death."),
    *(
        Column(f"{name}_dim{number}", "double", _SCORE, f"Voteview's {score}, {dimension}.")
        for name, score in (
            ("nominate", "DW-NOMINATE score"),
            ("nokken_poole", "Nokken-Poole score for this Congress"),
        )
        for number, dimension in _DIMENSIONS.items()
    ),
    Column(
        "nominate_number_of_votes",
        "integer",
        whole(0, 10**6),
        "How many of the member's votes in this Congress Voteview scaled.",
        since=2,
    ),
)
MEMBERS = Kind(
    "members",
    "members",
    "One row per Congress, chamber and member id, from Voteview. A president has one row per "
    "Congress. A row taken from raw.president_listings or raw.ord_members has no source_id.",
    (CONGRESS, _SEAT, _ICPSR, *_PERSON),
    key=("congress", "chamber", "icpsr"),
    marks=("state_icpsr", "occupancy", "last_means", "bioguide_id", "born", "nominate_dim1"),
    adapted=(
        text("person_id", "In another legislature, the source's own id for the member."),
        Column(
            "not_voting",
            "integer",
            _SMALL,
            "In another legislature, how many of the member's absences are worded as not voting.",
        ),
    ),
    # File each president under the chambers that the same file lists for that Congress.
    after_insert="""
        insert into raw.president_listings by name
        select distinct presidents.* exclude (person_id, not_voting)
            replace (coalesce(chambers.chamber, 'President') as chamber)
        from (from raw.members where {new} and chamber = 'President') as presidents
        left join (
            select distinct source_id, congress, chamber
            from raw.members
            where {new} and chamber <> 'President'
        ) as chambers using (source_id, congress);

        delete from raw.members where {new} and chamber = 'President'
    """,
    upgrades=("each member's number of scaled votes",),
)
PRESIDENTS = Kind(
    "presidents",
    "president_listings",
    "One row per president and chamber whose members file lists him or her. raw.members takes one.",
    MEMBERS.columns,
    MEMBERS.key,
    is_listed=False,
    # House and Senate files both list the president, and need not be of one vintage.
    shared_parts=".*",
)
ORD = Kind(
    "ORD",
    "ord_members",
    "One row per voter as a file of votes describes him or her: an ORD file, or votes joined with "
    "members. raw.members takes the voters whom no members file describes.",
    (
        *MEMBERS.columns,
        text("cast_codes", "In an ORD file, one digit per roll call; 0 while not a member."),
    ),
    MEMBERS.key,
    after_insert="""
        insert into raw.votes by name
        from (
            select
                source_id, congress, chamber, icpsr,
                unnest(generate_series(1, length(cast_codes))) as rollnumber,
                unnest(string_split(cast_codes, ''))::tinyint as cast_code
            from raw.ord_members
            where {new}
        )
        where cast_code > 0
    """,
    is_listed=False,
    is_fallback=True,
)
_JOINED_MEMBERS = Kind(
    MEMBERS.name,
    ORD.table,
    ORD.comment,
    # A join leaves these empty for a president, whose chamber differs between the two files.
    (CONGRESS, CHAMBER, _ICPSR, *(replace(column, may_be_empty=True) for column in _PERSON)),
    MEMBERS.key,
    may_repeat=True,
    keep="state_abbrev is not null and party_code is not null",
)

# The columns name their compression. Otherwise DuckDB tries every method, which takes a tenth of a
# load's time.
VOTES = Kind(
    "votes",
    "votes",
    "One row per position of a member or president on a roll call, from Voteview.",
    (
        replace(CONGRESS, type="smallint using compression rle"),
        CHAMBER,
        replace(ROLLNUMBER, type="integer using compression rle"),
        replace(_ICPSR, type="integer using compression bitpacking"),
        Column(
            "cast_code",
            "tinyint using compression bitpacking",
            whole(0, 9),
            "1 yea, 2 paired yea, 3 announced yea, 4 announced nay, 5 paired nay, 6 nay, "
            "7-8 present, 9 not voting, and in other legislatures 10 abstain.",
        ).filled(),
        Column(
            "prob",
            "decimal(4, 1) using compression bitpacking",
            cells.probability,
            "Voteview's estimated probability of this vote, in percent.",
        ),
    ),
    key=("congress", "chamber", "rollnumber", "icpsr"),
    marks=("cast_code",),
    joins=(_JOINED_MEMBERS,),
    # Code 0 means "not a member", for which Voteview's CSVs have no row.
    keep="cast_code > 0",
    correction_share=0.001,
)
ROLLCALLS = Kind(
    "rollcalls",
    "rollcalls",
    "One row per roll call, from Voteview.",
    (
        CONGRESS,
        CHAMBER,
        ROLLNUMBER,
        DATE,
        Column("session", "tinyint", _TINY, "Session of the Congress."),
        Column(
            "clerk_rollnumber",
            "integer",
            _SMALL,
            "The chamber's own number for the roll call within the session.",
        ),
        Column("yea_count", "smallint", _SMALL, "Yeas, as Voteview gives them."),
        Column("nay_count", "smallint", _SMALL, "Nays, as Voteview gives them."),
        text("bill_number", "The bill, resolution or nomination."),
        text("vote_result", "The official result."),
        text("vote_desc", "Short description of the measure."),
        text("vote_question", "The question put."),
        text("dtl_desc", "Long description, mostly of older roll calls."),
        Column(
            "majority_requirement",
            "varchar",
            cells.threshold,
            "The share needed to carry the question, such as 1/2, 3/5 or 2/3. Older files lack it.",
            since=2,
        ),
        *(
            Column(f"nominate_{name}_{number}", "double", real(), f"{what}, {dimension}.", since=2)
            for name, what in (
                ("mid", "DW-NOMINATE's midpoint between the yea and nay outcomes"),
                ("spread", "DW-NOMINATE's spread between the outcomes (0 if not scaled)"),
            )
            for number, dimension in _DIMENSIONS.items()
        ),
    ),
    key=("congress", "chamber", "rollnumber"),
    marks=("clerk_rollnumber", "yea_count", "dtl_desc"),
    joins=(TOPICS,),
    adapted=(text("rollcall_id", "In another legislature, the source's own id for it."),),
    upgrades=("the majority required, Voteview's cutting lines and a check of the dates",),
    calendar=CALENDAR,
    correction_share=0,
)
PARTIES = Kind(
    "parties",
    "parties",
    "One row per Congress, chamber and party, from Voteview.",
    (
        CONGRESS,
        _SEAT,
        _PARTY_CODE,
        text("party_name", "Voteview's name for the party.").present(),
        Column("n_members", "smallint", _SMALL, "Members who served, replacements included."),
    ),
    key=("congress", "chamber", "party_code"),
    marks=("n_members",),
    correction_share=0.5,
    shared_parts="President",
)

KINDS = (VOTES, MEMBERS, ROLLCALLS, PARTIES, ORD, PRESIDENTS)
