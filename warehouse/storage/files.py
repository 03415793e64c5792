"""Putting a file in place so that it is either whole or not there."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from warehouse.errors import WarehouseError

_COPY = """
import shutil, sys
try:
    shutil.copyfile(*sys.argv[1:])
except OSError as error:
    sys.exit(error.strerror)
"""


@contextmanager
def replacing(target: Path, draft: Path) -> Iterator[Path]:
    """Yield `draft` to be written, then rename it over `target`, keeping the target's mode."""
    draft.unlink(missing_ok=True)
    try:
        yield draft
        with draft.open("rb+") as file:
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def copy_database(source: Path, target: Path) -> None:
    # Closing any handle on a file drops this process's DuckDB lock on it, so a child copies.
    command = [sys.executable, "-I", "-S", "-c", _COPY, str(source), str(target)]
    copied = subprocess.run(command, capture_output=True, text=True, check=False)
    if copied.returncode:
        raise WarehouseError(f"Could not write {target}: {copied.stderr.strip() or 'interrupted'}.")


def write_ahead_log(database: Path) -> Path:
    return database.with_name(database.name + ".wal")
