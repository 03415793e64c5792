"""King's returns, which have no delimiters, cut into cells."""

from collections.abc import Iterator
from pathlib import Path

from loaders.errors import refusal
from loaders.reading.recognition import Layout
from loaders.reading.text import Record, filled_lines


def king_records(path: Path, layout: Layout) -> Iterator[Record]:
    year = [layout.year] if layout.year else []
    expected = len(layout.kind.columns) - len(year)
    for number, line in filled_lines(path):
        if number > layout.header_line:
            cells = line.split()
            if len(cells) != expected:
                cause = f"found {len(cells)} values, expected {expected}. Is the file truncated?"
                raise refusal(cause, path, number)
            yield number, year + cells
