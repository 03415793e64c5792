"""Files as bytes: plain, gzipped or in a zip archive, where a path reads as archive.zip/name."""

import gzip
import hashlib
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import IO, Any

from isal import igzip, isal_zlib

from loaders.errors import refusal
from loaders.limits import MAX_EXPANSION

_DOCUMENT_PARTS = {"[Content_Types].xml", "mimetype"}


def on_disk(path: Path) -> Path:
    """Return the archive that a path leads into, or else the path."""
    return path if path.exists() else next(filter(Path.is_file, path.parents), path)


def stamp_of(path: Path) -> str:
    """Return the size, inode and change times, by which an untouched file is known."""
    stat = on_disk(path).stat()
    return f"{stat.st_size} {stat.st_ino} {stat.st_mtime_ns} {stat.st_ctime_ns}"


def unpacked(path: Path) -> list[Path]:
    """Return the files in a zip archive. Any other file, a workbook too, stands for itself."""
    with path.open("rb") as file:
        if file.read(4) != b"PK\x03\x04":
            return [path]
    try:
        archive, entries = _archive(path, stamp_of(path))
        # Opening fails for a password, or for a rare kind of compression.
        for entry in entries.values():
            archive.open(entry).close()
    except (zipfile.BadZipFile, RuntimeError, UnicodeError):
        return [path]
    if _DOCUMENT_PARTS & {entry.filename for entry in entries.values()}:
        return [path]
    check_expansion(path, sum(entry.file_size for entry in entries.values()))
    return sorted(entries)


def close_archives() -> None:
    """Let go of the open archive, which Windows would keep others from replacing."""
    _archive.cache_clear()


def hash_and_size(path: Path) -> tuple[str, int]:
    with _open_stored(path) as file:
        return hashlib.file_digest(file, "sha256").hexdigest(), file.tell()


def check_expansion(path: Path, size: int) -> None:
    if size > 2**24 and size > MAX_EXPANSION * on_disk(path).stat().st_size:
        cause = f"it unpacks to more than the limit of {MAX_EXPANSION} times its size."
        raise refusal(f"{cause} If it is sound, unpack it first.", path)


@contextmanager
def open_bytes(path: Path) -> Iterator[Any]:
    with _open_stored(path) as file:
        is_gzipped = file.peek(2)[:2] == b"\x1f\x8b"
        try:
            yield igzip.GzipFile(fileobj=file) if is_gzipped else file
        except (EOFError, isal_zlib.error, gzip.BadGzipFile) as error:  # type: ignore[misc]
            cause = "the gzip data is truncated or damaged. Download the file again."
            raise refusal(cause, path) from error


@contextmanager
def _open_stored(path: Path) -> Iterator[Any]:
    try:
        with (
            path.open("rb") if (disk := on_disk(path)) == path else _open_entry(disk, path) as file
        ):
            yield file
    except (zipfile.BadZipFile, zlib.error, EOFError) as error:
        raise refusal("the zip data is damaged. Download the archive again.", path) from error
    except OSError as error:
        raise refusal(f"cannot be read ({error.strerror or error}).", path) from error


def _open_entry(disk: Path, path: Path) -> IO[bytes]:
    archive, entries = _archive(disk, stamp_of(disk))
    if path not in entries:
        raise refusal("the archive no longer holds this file.", path)
    return archive.open(entries[path])


# Reading the list of a large archive again for each of its files would take minutes.
@lru_cache(maxsize=1)
def _archive(path: Path, _stamp: str) -> tuple[zipfile.ZipFile, dict[Path, zipfile.ZipInfo]]:
    archive = zipfile.ZipFile(path)
    entries = {}
    for entry in archive.infolist():
        names = entry.filename.replace("\\", "/").replace(":", "_").split("/")
        if names[-1].strip("."):
            entries[path.joinpath(*(name for name in names if name.strip(".")))] = entry
    return archive, entries
