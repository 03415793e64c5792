"""JSON files as objects."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from loaders.errors import refusal
from loaders.limits import MAX_JSON_BYTES
from loaders.reading.files import check_expansion, open_bytes
from loaders.reading.layout import Layout, Record


def read_objects(path: Path) -> list[dict[str, Any]]:
    """Return a file's list of objects, or its one object."""
    with open_bytes(path) as stream:
        content = stream.read(MAX_JSON_BYTES + 1)
    check_expansion(path, len(content))
    if len(content) > MAX_JSON_BYTES:
        cause = f"a JSON file may have up to {MAX_JSON_BYTES >> 20} MB."
        raise refusal(f"{cause} Use the CSV, or a file for each Congress.", path)
    try:
        value = json.loads(content)
    except (ValueError, RecursionError) as error:
        cause = f"the JSON is truncated or damaged ({error}). Download the file again."
        raise refusal(cause, path) from error
    objects = value if isinstance(value, list) else [value]
    if not all(isinstance(item, dict) for item in objects):
        raise refusal("expected a JSON list of objects, one for each row.", path)
    return objects


def object_records(path: Path, layout: Layout) -> Iterator[Record]:
    # Some writers leave out a null, so a key that the first objects lack may come later.
    spelled = {name: layout.header[position] for name, position in layout.positions.items()}
    keys = [spelled.get(name, name) for name in layout.kind.names]
    for number, item in enumerate(read_objects(path), 1):
        yield number, list(map(item.get, keys))
