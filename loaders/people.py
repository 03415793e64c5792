"""The people files of unitedstates/congress-legislators."""

from loaders.kinds import Column, Kind, filled, present
from loaders.limits import MAX_ICPSR
from loaders.reading import cells
from loaders.reading.cells import whole

LEGISLATORS = Kind(
    "legislators",
    "legislators",
    (
        filled("bioguide_id", cells.code),
        Column("icpsr_id", whole(0, MAX_ICPSR)),
        present("first_name"),
        Column("middle_name"),
        present("last_name"),
        Column("suffix"),
        Column("nickname"),
        Column("full_name"),
        Column("wikipedia_id"),
        Column("birthday", is_date=True),
        present("gender", cells.code),
    ),
    key=("bioguide_id",),
    part="bioguide_id",
    marks=("icpsr_id", "birthday"),
)
