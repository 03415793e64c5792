"""The people files of unitedstates/congress-legislators."""

from loaders import cells
from loaders.kinds import Column, Kind, text
from loaders.limits import MAX_ICPSR

LEGISLATORS = Kind(
    "legislators",
    "legislators",
    "One row per person, from unitedstates/congress-legislators.",
    (
        Column(
            "bioguide_id",
            "varchar",
            cells.code,
            "The person's id in the Biographical Directory of Congress.",
        ).filled(),
        Column("icpsr_id", "integer", cells.whole(0, MAX_ICPSR), "One of the person's ICPSR ids."),
        text("first_name", "First name.").present(),
        text("middle_name", "Middle name."),
        text("last_name", "Surname.").present(),
        text("suffix", "Suffix, such as Jr."),
        text("nickname", "Nickname."),
        text("full_name", "Official full name, mostly of recent members."),
        text("wikipedia_id", "Title of the person's article in the English Wikipedia."),
        Column("birthday", "date", cells.text, "Date of birth."),
        Column("gender", "varchar", cells.code, "F or M.").present(),
        Column("lis_id", "varchar", cells.code, "A senator's id in the Senate's record.", since=2),
    ),
    key=("bioguide_id",),
    part="bioguide_id",
    marks=("icpsr_id", "birthday"),
    upgrades=("senators' LIS ids",),
)
