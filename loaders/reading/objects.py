"""JSON files as objects."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from loaders.errors import refusal
from loaders.limits import MAX_OBJECT_LENGTH
from loaders.reading.files import check_expansion
from loaders.reading.layout import Layout, Record
from loaders.reading.text import open_text

_BETWEEN = re.compile(r"[\s,\[\]]*")


def read_objects(path: Path) -> Iterator[dict[str, Any]]:
    """Yield the objects of a list, or of lines, without holding them all in memory."""
    decode = json.JSONDecoder().raw_decode
    held, start, size, count, open_lists = "", 0, 0, 0, 0
    with open_text(path) as text:
        while more := text.read(MAX_OBJECT_LENGTH):
            check_expansion(path, size := size + len(more))
            held, start = held[start:] + more, 0
            while between := _BETWEEN.match(held, start):
                open_lists += between[0].count("[") - between[0].count("]")
                start = between.end()
                try:
                    item, start = decode(held, start)
                except (ValueError, RecursionError):
                    break
                count += 1
                if not isinstance(item, dict):
                    raise refusal("expected an object for each row.", path, count, "row")
                yield item
            if len(held) - start > MAX_OBJECT_LENGTH:
                limit = f"longer than the limit of {MAX_OBJECT_LENGTH:,} characters"
                raise refusal(f"the JSON is damaged here, or {limit}.", path, count + 1, "row")
    if held[start:] or open_lists:
        cause = "the JSON is truncated or damaged. Download the file again."
        raise refusal(cause, path, count + 1, "row")


def object_records(path: Path, layout: Layout) -> Iterator[Record]:
    # Some writers leave out a null, so a key that the first objects lack may come later.
    spelled = {name: layout.header[position] for name, position in layout.positions.items()}
    keys = [spelled.get(name, name) for name in layout.kind.names]
    for number, item in enumerate(read_objects(path), 1):
        if layout.joined:
            yield number, layout.pick(list(map(item.get, layout.header)).__getitem__)
        else:
            yield number, list(map(item.get, keys))
