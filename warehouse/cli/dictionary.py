"""Print docs/dictionary.md from the dbt descriptions that a warehouse holds as comments."""

from collections.abc import Iterator
from contextlib import closing

from duckdb import DuckDBPyConnection

from warehouse.export.relations import SCHEMAS, published_relations
from warehouse.storage.database import open_published
from warehouse.storage.location import Location
from warehouse.storage.publish import SIMULATED

INTRODUCTION = """# Data dictionary

Every published table and view. `make dictionary` generates this page from the dbt descriptions,
which are also comments in the file. [Functions](reference/functions.md) has the macros.
"""


def dictionary(connection: DuckDBPyConnection) -> str:
    return "\n".join([INTRODUCTION, *_lines(connection)])


def _lines(connection: DuckDBPyConnection) -> Iterator[str]:
    for table in sorted(published_relations(connection), key=lambda t: SCHEMAS.index(t.schema)):
        yield f"## {str(table).removeprefix('main.')}\n"
        yield f"{(table.comment or '').removeprefix(SIMULATED)}\n"
        yield "| Column | Type | Meaning |\n|---|---|---|"
        for column in table.columns:
            cell = " ".join((column.comment or "").split()).replace("|", r"\|")
            yield f"| `{column.name}` | {column.type.lower()} | {cell} |"
        yield ""


if __name__ == "__main__":
    with closing(open_published(Location.find().published)) as published:
        print(dictionary(published), end="")
