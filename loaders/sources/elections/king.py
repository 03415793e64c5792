"""King's returns, which have no delimiters and mostly no header."""

import re
from collections.abc import Iterator
from pathlib import Path

from loaders.errors import refusal
from loaders.reading.layout import Layout, Record
from loaders.reading.text import filled_lines
from loaders.sources.elections import KING, KING_EXCEPTIONS

_LINE = re.compile(r"\s*\d\d?\s+\d\d?\s+-?\d\s+-?\d+\s+-?\d+\s*")
_EXCEPTIONS_HEADER = ["year", "state", "district", "dem", "rep", "minor", "votes"]


def recognise(path: Path, lines: list[str]) -> Layout | None:
    for number, line in enumerate(lines[:30], 1):
        if re.findall("[a-z]+", line.lower()) == _EXCEPTIONS_HEADER:
            return Layout(KING_EXCEPTIONS, _records, header_line=number)
    if _LINE.fullmatch(next(filter(str.strip, lines), "")):
        if year := re.search(r"(?<!\d)(1[789]|20)\d[02468](?!\d)", path.name):
            return Layout(KING, _records, named_part=year[0])
        if ".asc" in path.name.lower():
            raise refusal("a King file gives its year only in its name. Name it as 1992.asc.", path)
    return None


def _records(path: Path, layout: Layout) -> Iterator[Record]:
    year = [layout.named_part] if layout.named_part else []
    expected = len(layout.kind.columns) - len(year)
    for number, line in filled_lines(path, layout.header_line):
        cells = line.split()
        if len(cells) != expected:
            cause = f"found {len(cells)} values, expected {expected}. Is the file truncated?"
            raise refusal(cause, path, number)
        yield number, year + cells
