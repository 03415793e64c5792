"""Putting a file in place so that it is either whole or not there."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def replacing(target: Path, draft: Path) -> Iterator[Path]:
    """Yield `draft` to be written, then rename it over `target`."""
    draft.unlink(missing_ok=True)
    try:
        yield draft
        rename_over(target, draft)
    finally:
        draft.unlink(missing_ok=True)


def rename_over(target: Path, draft: Path) -> None:
    """Flush `draft` to the disk, and give it the name and the mode of `target`."""
    with draft.open("rb+") as file:
        os.fsync(file.fileno())
    mode = target.stat().st_mode if target.exists() else None
    draft.replace(target)
    if mode is not None:
        target.chmod(mode)


def write_ahead_log(database: Path) -> Path:
    return database.with_name(database.name + ".wal")
