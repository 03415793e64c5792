"""A column of dates as spreadsheets respell them. Nothing ambiguous is guessed."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta
from itertools import pairwise

_TIME = re.compile(r"[T ]\d{1,2}:\d\d.*")
_SPREADSHEET_EPOCH = date(1899, 12, 30)
_UNAMBIGUOUS = ("%Y %m %d", "%Y%m%d", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")
_MONTH_FIRST, _DAY_FIRST = "%m %d %Y", "%d %m %Y"


class DateError(ValueError):
    def __init__(self, index: int, expected: str) -> None:
        super().__init__(expected)
        self.index = index


def parse_dates(
    cells: Sequence[str], years: Sequence[range | None], runs_forwards: bool
) -> list[str]:
    """Return ISO dates. A row's possible `years`, where known, give a two-digit year its century.

    Day and month are told apart by the order under which every date exists or, failing that and
    for rows with `years`, by the only order under which the dates never run backwards. Unless
    the file is known to run forwards, the other order must not fit a file with the newest first.
    """
    with suppress(ValueError):
        return [cell and date.fromisoformat(cell).isoformat() for cell in cells]
    month_first, day_first = (
        [_parse(cell, span, order) for cell, span in zip(cells, years, strict=True)]
        for order in (_MONTH_FIRST, _DAY_FIRST)
    )
    readings = [dates for dates in (month_first, day_first) if None not in dates]
    if not readings:
        closest = min(month_first, day_first, key=lambda dates: dates.count(None))
        raise DateError(closest.index(None), "a date such as 2015-01-08")
    if len(readings) == 2 and month_first != day_first:
        is_reversed = not runs_forwards and any(_is_ascending(dates[::-1]) for dates in readings)
        readings = [dates for dates in readings if all(years) and _is_ascending(dates)]
        if len(readings) != 1 or is_reversed:
            index = next(i for i, day in enumerate(month_first) if day != day_first[i])
            raise DateError(index, "YYYY-MM-DD, because day and month cannot be told apart")
    return [day or "" for day in readings[0]]


def _is_ascending(dates: Sequence[str | None]) -> bool:
    return all(earlier <= later for earlier, later in pairwise(filter(None, dates)))


def _parse(cell: str, years: range | None, order: str) -> str | None:
    if not cell:
        return ""
    with suppress(ValueError):
        return date.fromisoformat(cell).isoformat()
    if years and re.fullmatch(r"\d{1,5}(\.0)?", cell):
        day = _SPREADSHEET_EPOCH + timedelta(float(cell))
        return day.isoformat() if day.year in years else None
    words = re.findall(r"[^\W_]+", _TIME.sub("", cell))
    if years and len(words) == 3 and len(words[0]) != 4 and re.fullmatch(r"\d\d", words[2]):
        year = years.start + (int(words[2]) - years.start) % 100
        if year not in years:
            return None
        words[2] = str(year)
    for spelling in (order, *_UNAMBIGUOUS):
        with suppress(ValueError):
            return datetime.strptime(" ".join(words), spelling).date().isoformat()
    return None
