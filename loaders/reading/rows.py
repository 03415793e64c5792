"""A file's checked rows as plain Python, for the few uses that need no table."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from loaders.reading.layout import Layout


def read_rows(
    path: Path, layout: Layout, key: Mapping[str, object] | None = None
) -> Iterator[tuple[int, list[Any]]]:
    """Yield each row, or each that has the values in `key`, with the number of its line."""
    # Imported here because a load with nothing to read should not wait for Arrow.
    import pyarrow.compute

    from loaders.reading.tables import read_tables

    for table in read_tables(path, layout, notes=[]):
        for name, value in (key or {}).items():
            table = table.filter(pyarrow.compute.equal(table[name], value))
        for number, *row in zip(*(column.to_pylist() for column in table.columns), strict=True):
            yield number, row
