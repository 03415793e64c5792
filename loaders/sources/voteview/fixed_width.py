"""Voteview's fixed-width ORD files, cut into cells."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from loaders.errors import refusal
from loaders.limits import MAX_ORD_LINES, MAX_ROLLCALLS
from loaders.reading.layout import Layout, Record
from loaders.reading.text import filled_lines
from loaders.sources.voteview import ORD

_ORD_LINE = re.compile(r"[ \d]{2}\d[ \d]{4}\d[ \d]\d[ \d]{2}[A-Za-z].{6}[ \d]{3}\d[ \d]{2}.{11}\d")
_ORD_FIELDS = {
    "congress": slice(0, 3),
    "icpsr": slice(3, 8),
    "state_icpsr": slice(8, 10),
    "district_code": slice(10, 12),
    "party_code": slice(19, 23),
    "occupancy": slice(23, 24),
    "last_means": slice(24, 25),
    "bioname": slice(25, 36),
    "cast_codes": slice(36, None),
}
# ICPSR numbers the states consecutively within each region.
_REGIONS = {
    1: "CT ME MA NH RI VT",
    11: "DE NJ NY PA",
    21: "IL IN MI OH WI",
    31: "IA KS MN MO NE ND SD",
    40: "VA AL AR FL GA LA MS NC SC TX",
    51: "KY MD OK TN DC WV",
    61: "AZ CO ID MT NV NM UT WY",
    71: "CA OR WA",
    81: "AK HI",
    92: "PR AS GU MP VI",
    99: "USA",
}
_POSTAL_CODES = {
    str(number): state
    for first, states in _REGIONS.items()
    for number, state in enumerate(states.split(), first)
}


def recognise(_: Path, lines: list[str]) -> Layout | None:
    return Layout(ORD, _records) if any(map(_ORD_LINE.match, lines[:30])) else None


def _records(path: Path, _layout: Layout) -> Iterator[Record]:
    rows = {
        number: {name: line[span].strip() for name, span in _ORD_FIELDS.items()}
        for number, line in islice(filled_lines(path), MAX_ORD_LINES + 1)
    }
    if len(rows) > MAX_ORD_LINES:
        raise refusal(f"the file has more than the limit of {MAX_ORD_LINES:,} lines.", path)
    # The layout has no chamber, but only representatives have districts.
    houses = {row["congress"] for row in rows.values() if row["district_code"].strip("0")}
    lengths = Counter((row["congress"], len(row["cast_codes"])) for row in rows.values())
    usual_length = {congress: length for (congress, length), _ in lengths.most_common()[::-1]}
    for number, row in rows.items():
        if cause := _fault(row, usual_length[row["congress"]]):
            raise refusal(cause, path, number)
        row["chamber"] = "House" if row["congress"] in houses else "Senate"
        row["state_abbrev"] = _POSTAL_CODES[row["state_icpsr"].lstrip("0")]
        yield number, [row.get(name, "") for name in ORD.names]


def _fault(row: dict[str, str], usual_length: int) -> str | None:
    casts = row["cast_codes"]
    if len(casts) != usual_length or not casts:
        return (
            f"the line has {len(casts)} cast codes where the others have {usual_length}. "
            "The file is truncated or damaged: download it again."
        )
    if len(casts) > MAX_ROLLCALLS:
        return f"{len(casts):,} roll calls are more than the limit of {MAX_ROLLCALLS:,}."
    if bad := re.search("[^0-9]", casts):
        return f"the cast code of roll call {bad.end()} is {bad[0]!r}, expected 0-9."
    if row["state_icpsr"].lstrip("0") not in _POSTAL_CODES:
        return f"the state is {row['state_icpsr']!r}, expected an ICPSR state code."
    return None
