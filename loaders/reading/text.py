"""Files, plain or gzipped, as lines of text."""

import gzip
import io
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from isal import igzip, isal_zlib

from loaders.errors import refusal
from loaders.limits import MAX_LINE_LENGTH

Record = tuple[int, list[str]]
"""A line's number and its cells, in the order of its kind's columns."""

_HEAD_BYTES = 8_192
_ENCODING_SAMPLE_BYTES = 64 * 2**20


def read_head(path: Path) -> tuple[list[str], bool]:
    """Return a file's first lines (none if it is not text) and whether it is gzipped."""
    with _open_bytes(path) as stream:
        sample = _sample(stream, _HEAD_BYTES)
        is_gzipped = isinstance(stream, gzip.GzipFile)
    encoding = _encoding(sample)
    return list(io.TextIOWrapper(io.BytesIO(sample), encoding)) if encoding else [], is_gzipped


def read_lines(path: Path) -> Iterator[str]:
    """Yield each line with a plain newline, which only the last can lack."""
    with _open_bytes(path) as stream:
        sample = _sample(stream, _ENCODING_SAMPLE_BYTES)
        encoding = _encoding(sample)
        if not encoding:
            raise refusal("this is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.", path)
        stream.seek(0)
        text = io.TextIOWrapper(stream, encoding, errors="replace")  # type: ignore[type-var]
        for number, line in enumerate(iter(partial(text.readline, MAX_LINE_LENGTH + 2), ""), 1):
            if len(line) > MAX_LINE_LENGTH + 1:
                cause = f"the line is longer than the limit of {MAX_LINE_LENGTH:,} characters."
                raise refusal(cause, path, number)
            yield line


def filled_lines(path: Path) -> Iterator[tuple[int, str]]:
    # DOS-era files end in a NUL or Ctrl-Z.
    stripped = (line.rstrip("\0\x1a \t\n") for line in read_lines(path))
    return ((number, line) for number, line in enumerate(stripped, 1) if line)


def verify_gzip(path: Path) -> None:
    """Refuse a gzipped file whose checksum, at its end, does not match its data."""
    with _open_bytes(path) as stream:
        while stream.read(2**18):
            pass


@contextmanager
def _open_bytes(path: Path) -> Iterator[io.BufferedIOBase]:
    try:
        with path.open("rb") as file:
            yield igzip.GzipFile(fileobj=file) if file.peek(2)[:2] == b"\x1f\x8b" else file
    except (EOFError, isal_zlib.error, gzip.BadGzipFile) as error:  # type: ignore[misc]
        cause = "the gzip data is truncated or damaged. Download the file again."
        raise refusal(cause, path) from error
    except OSError as error:
        raise refusal(f"cannot be read ({error.strerror}).", path) from error


def _sample(stream: io.BufferedIOBase, size: int) -> bytes:
    """Read to a line's end and an even length, so as not to cut a character in two."""
    sample = stream.read(size) + stream.readline(MAX_LINE_LENGTH)
    return sample + stream.read(len(sample) % 2)


def _encoding(sample: bytes) -> str | None:
    # Imported here because a load with nothing to read should not wait for it.
    from charset_normalizer import from_bytes

    # With next to no text to judge, the first of these that decodes every byte is chosen.
    match = from_bytes(
        sample,
        steps=1,
        chunk_size=1,
        threshold=1,
        cp_isolation=["utf_8", "utf_16", "cp1252"],
        preemptive_behaviour=False,
    ).best()
    return match.encoding.replace("utf_8", "utf_8_sig") if match else None
