"""Writing the file that `--out` names, without harming a database."""

import os
from pathlib import Path

from warehouse.errors import WarehouseError
from warehouse.storage.files import replacing
from warehouse.storage.location import Location

DATABASE_SUFFIXES = {".db", ".ddb", ".duckdb", ".sqlite", ".wal"}


def check_target(target: Path, location: Location) -> None:
    """Refuse a database's name, and any existing file that is not text."""
    if (
        target == location.published
        or target.is_relative_to(location.folder)
        or target.suffix.lower() in DATABASE_SUFFIXES
    ):
        problem = "is a database's name or part of the warehouse"
    elif target.exists() and (not target.is_file() or _is_binary(target)):
        problem = "exists and is not a text file, so it may be a database"
    else:
        return
    raise WarehouseError(f"{target} {problem}. Nothing was written; choose another with --out.")


def write_file(target: Path, text: str) -> None:
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with replacing(target, target.with_name(f".rollcall-{os.getpid()}.tmp")) as draft:
            draft.write_text(text, encoding="utf-8")
    except OSError as error:
        raise WarehouseError(f"Could not write {target}: {error.strerror}.") from error


def _is_binary(path: Path) -> bool:
    with path.open("rb") as file:
        return b"\0" in file.read(4096)
