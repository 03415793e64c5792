"""The columns that place a row in Congress, and the calendar that says what is possible."""

from collections.abc import Sequence
from datetime import date
from itertools import pairwise

from loaders import cells
from loaders.errors import OTHER_LEGISLATURE
from loaders.kinds import Calendar, Column
from loaders.limits import MAX_CONGRESS, MAX_ROLLCALLS

CHAMBERS = ("House", "Senate")


def first_year(congress: int) -> int:
    return 1787 + 2 * congress


def latest_congress() -> int:
    """Return the highest number that real data can have, with four years to spare."""
    return (max(date.today().year, 2027) - first_year(0)) // 2 + 2


def term(congress: int) -> tuple[str, str]:
    """Return the first and last day on which a Congress can have voted.

    >>> term(72), term(118)
    (('1931-01-03', '1933-03-04'), ('2023-01-03', '2025-01-03'))
    """
    # The Twentieth Amendment moved the end from March to January.
    end = "03-04" if congress < 73 else "01-03"
    return f"{first_year(congress)}-01-03", f"{first_year(congress + 1)}-{end}"


def check_dates(dates: list[str], keys: Sequence[tuple], places: Sequence[str]) -> list[str]:
    """Blank the dates that lie outside their Congress. Name them, and those that run backwards."""
    doubts, rollcalls = [], [(*key[:2], key[-1]) for key in keys]
    for index, (congress, *_) in enumerate(rollcalls):
        first, last = term(congress)
        if dates[index] and not first <= dates[index] <= last:
            doubts.append(
                f"{places[index]}: the date {dates[index]} is outside Congress {congress} "
                f"({first[:4]}-{last[:4]}), so the roll call is loaded without a date."
            )
            dates[index] = ""
    dated = sorted(row for row in zip(rollcalls, dates, places, strict=True) if row[1])
    for (earlier, early_date, early_place), (later, late_date, place) in pairwise(dated):
        if earlier[:2] == later[:2] and late_date < early_date:
            doubts.append(
                f"{place}: roll call {later[2]} is dated {late_date}, before roll call "
                f"{earlier[2]} on {early_place} ({early_date}). Both dates are used: check them."
            )
    return doubts


CONGRESS = Column(
    "congress",
    "smallint",
    cells.whole(1, MAX_CONGRESS),
    "Number of the Congress; the 1st met in 1789.",
    if_real=cells.whole(1, latest_congress()),
    hint=OTHER_LEGISLATURE,
).filled()
CHAMBER = Column(
    "chamber",
    "varchar",
    cells.one_of(*CHAMBERS),
    "House or Senate.",
    hint=OTHER_LEGISLATURE,
    is_coded=True,
).filled()
ROLLNUMBER = Column(
    "rollnumber",
    "integer",
    cells.whole(1, MAX_ROLLCALLS),
    "Voteview's number for the roll call within its Congress and chamber.",
).filled()
DATE = Column(
    "date", "date", cells.text, "Day of the vote; null if the file's lies outside the Congress."
).present()


CALENDAR = Calendar(lambda n: range(first_year(n) - 1, first_year(n) + 4), "congress", check_dates)
