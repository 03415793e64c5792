"""Files as text."""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from loaders.errors import refusal
from loaders.limits import MAX_LINE_LENGTH
from loaders.reading.files import check_expansion, open_bytes

BLOCK_LENGTH = 2**21
_HEAD_BYTES = 8_192
_ENCODING_SAMPLE_BYTES = 64 * 2**20


def read_head(path: Path) -> tuple[bytes, list[str]]:
    """Return a file's first bytes and its first lines, of which there are none if it is binary."""
    with open_bytes(path) as stream:
        sample = _sample(stream, _HEAD_BYTES)
    encoding = _encoding(sample)
    return sample, list(
        io.TextIOWrapper(io.BytesIO(sample), encoding, "replace")
    ) if encoding else []


@contextmanager
def open_text(path: Path) -> Iterator[IO[str]]:
    with open_bytes(path) as stream:
        sample = _sample(stream, _ENCODING_SAMPLE_BYTES)
        if not (encoding := _encoding(sample)):
            raise refusal("this is not UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.", path)
        source = io.BytesIO(sample) if len(sample) < _ENCODING_SAMPLE_BYTES else stream
        source.seek(0)
        yield io.TextIOWrapper(source, encoding, errors="replace")


def read_blocks(path: Path, skip: int = 0) -> Iterator[tuple[int, str]]:
    """Yield runs of whole lines, each with the number of its first, after `skip` lines."""
    with open_text(path) as text:
        for _ in range(skip):
            text.readline(MAX_LINE_LENGTH)
        number, size, block = skip + 1, 0, ""
        while True:
            number += block.count("\n")
            if not (block := _read_block(text)):
                return
            _check_lengths(path, number, block)
            yield number, block
            check_expansion(path, size := size + len(block))


def filled_lines(path: Path, skip: int = 0) -> Iterator[tuple[int, str]]:
    for first, block in read_blocks(path, skip):
        for number, line in enumerate(block.split("\n"), first):
            # DOS-era files end in a NUL or Ctrl-Z.
            if stripped := line.rstrip("\0\x1a \t"):
                yield number, stripped


def _read_block(text: IO[str]) -> str:
    block = text.read(BLOCK_LENGTH) + text.readline(MAX_LINE_LENGTH + 1)
    # Read on to the end of a quoted cell that spans lines.
    is_open, rest = '"' in block and block.count('"') % 2, ""
    while is_open and len(rest) <= MAX_LINE_LENGTH and (line := text.readline(MAX_LINE_LENGTH + 1)):
        is_open, rest = line.count('"') % 2 == 0, rest + line
    return block + rest


def _check_lengths(path: Path, first: int, block: str) -> None:
    start = 0
    while len(block) - start > MAX_LINE_LENGTH:
        if (end := block.rfind("\n", start, start + MAX_LINE_LENGTH + 1)) < 0:
            cause = f"the line is longer than the limit of {MAX_LINE_LENGTH:,} characters."
            raise refusal(cause, path, first + block.count("\n", 0, start))
        start = end + 1


def _sample(stream: IO[bytes], size: int) -> bytes:
    """Read to a line's end and an even length, so as not to cut a character in two."""
    sample = stream.read(size) + stream.readline(MAX_LINE_LENGTH)
    return sample + stream.read(len(sample) % 2)


def _encoding(sample: bytes) -> str | None:
    if sample.isascii():
        return "utf_8"
    # A line as long as JSON's may have been cut within a character.
    if len(sample) > MAX_LINE_LENGTH and b"\0" not in sample:
        sample = sample.rstrip(bytes(range(128, 256)))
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
