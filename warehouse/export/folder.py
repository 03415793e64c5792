"""Replacing an export's files in a folder that may also hold the user's."""

import hashlib
import json
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from warehouse.errors import WarehouseError
from warehouse.storage.files import replacing

_STATE = ".rollcall-export"


@contextmanager
def replacing_our_files(folder: Path) -> Iterator[tuple[Path, set[str]]]:
    """Yield a draft folder and the earlier export's files, then put the draft in their place.

    A file is ours only while it has the name and the content that an export recorded.
    """
    if folder.exists() and not folder.is_dir():
        raise WarehouseError(f"{folder} is a file. Name a folder to export into.")
    state = folder.absolute() / _STATE
    draft, record = state / "draft", state / "files.json"
    state.mkdir(parents=True, exist_ok=True)
    try:
        lock = FileLock(state / "lock").acquire(blocking=False)
    except Timeout as error:
        raise WarehouseError(f"Another export is writing to {folder}. Let it finish.") from error
    with lock:
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir()
        try:
            old = _our_files(folder, record)
            yield draft, set(old)
            files = [path for path in draft.rglob("*") if path.is_file()]
            new = {path.relative_to(draft).as_posix(): _digest(path) for path in files}
            _check_clear(folder, new.keys() - old.keys())
            # With both recorded, the next export can finish one that is interrupted here.
            _record(record, [*old.items(), *new.items()])
            _move_in(draft, folder, new, stale=old.keys() - new.keys())
            _record(record, new.items())
        finally:
            shutil.rmtree(draft, ignore_errors=True)


def _our_files(folder: Path, record: Path) -> dict[str, str]:
    try:
        return {
            name: digest
            for name, digest in (json.loads(record.read_text()) if record.exists() else [])
            if (folder / name).is_file() and _digest(folder / name) == digest
        }
    except (ValueError, TypeError) as error:
        raise WarehouseError(
            f"{record} is damaged, so the export's files cannot be told from yours. Nothing was "
            "changed; choose another folder."
        ) from error


def _check_clear(folder: Path, names: Iterable[str]) -> None:
    for name in sorted(names):
        path = folder / name
        if path.exists() or any((folder / above).is_file() for above in Path(name).parents):
            raise WarehouseError(
                f"A file of yours, or one changed since the last export, is in the way of {path}. "
                "Nothing was changed; move it, or choose another folder."
            )


def _move_in(draft: Path, folder: Path, new: Iterable[str], stale: Iterable[str]) -> None:
    try:
        for name in new:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (draft / name).replace(folder / name)
        for name in stale:
            _remove(folder, Path(name))
    except PermissionError as error:
        # Windows neither replaces nor removes a file that is open.
        raise WarehouseError(
            f"{folder / name} cannot be changed, so the export is unfinished. Close any program "
            "that has it open, or check its permissions, and export again."
        ) from error


def _remove(folder: Path, name: Path) -> None:
    (folder / name).unlink()
    with suppress(OSError):
        for above in name.parents[:-1]:
            (folder / above).rmdir()


def _record(record: Path, files: Iterable[tuple[str, str]]) -> None:
    with replacing(record, record.with_suffix(".draft")) as draft:
        draft.write_text(json.dumps(sorted(files)))


def _digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
