"""Append files' rows to the raw tables, beside the rows that they may replace."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import accumulate
from typing import TYPE_CHECKING

from duckdb import DuckDBPyConnection

from loaders.engine.record import Source
from loaders.kinds import Kind
from loaders.reading.files import close_archives

if TYPE_CHECKING:
    import pyarrow as pa

Run = tuple[Kind, "pa.Table"]

# Enough to fill several of DuckDB's row groups, and little enough to hold in memory.
_RUN_ROWS = 2**20
_READERS = 3
_LEAST_SHARE_BYTES = 2**23


def insert_sources(
    connection: DuckDBPyConnection,
    sources: Sequence[Source],
    congresses: Collection[int] | None,
    progress: Callable[[int], object] = lambda size: None,
) -> list[str]:
    """Return notes for the user. A few threads read ahead while DuckDB stores what they read."""
    notes: list[str] = []
    kinds = {}
    try:
        with ThreadPoolExecutor(_READERS) as pool:
            readers = (_runs(share, notes, progress) for share in _shares(sources))
            coming = deque((runs, pool.submit(next, runs, None)) for runs in readers)
            while coming:
                runs, future = coming.popleft()
                if run := future.result():
                    coming.append((runs, pool.submit(next, runs, None)))
                    _insert(connection, *run, congresses)
                    kinds[run[0]] = True
    finally:
        close_archives()
    new = f"source_id in ({', '.join(str(source.id) for source in sources)})"
    for kind in kinds:
        if kind.after_insert:
            connection.execute(kind.after_insert.format(new=new))
    return sorted(notes)


def _shares(sources: Sequence[Source]) -> list[list[Source]]:
    """Divide a large load by size. Neighbours stay together, so rows stay clustered by chamber."""
    sizes = list(accumulate(source.size for source in sources))
    limit = max(sizes[-1] // _READERS + 1, _LEAST_SHARE_BYTES)
    shares = defaultdict(list)
    for source, size in zip(sources, sizes, strict=True):
        shares[size // limit].append(source)
    return list(shares.values())


def _runs(
    sources: Sequence[Source], notes: list[str], progress: Callable[[int], object]
) -> Iterator[Run]:
    # Imported here because a load with nothing to read should not wait for Arrow.
    import pyarrow as pa

    from loaders.reading.tables import NUMBER, read_tables

    held, sizes = defaultdict(list), defaultdict[Kind, int](int)
    for source in sources:
        notes += _absent_columns(source)
        for layout in (source.layout, *source.layout.also):
            kind = layout.kind
            for table in read_tables(source.path, layout, notes):
                ids = pa.repeat(pa.scalar(source.id, pa.int32()), len(table))
                held[kind].append(table.drop_columns(NUMBER).append_column("source_id", ids))
                sizes[kind] += len(table)
                if sizes[kind] >= _RUN_ROWS:
                    sizes[kind] = 0
                    yield kind, pa.concat_tables(held.pop(kind))
        progress(source.size)
    for kind, tables in held.items():
        yield kind, pa.concat_tables(tables).combine_chunks()


def _insert(
    connection: DuckDBPyConnection,
    kind: Kind,
    new_rows: "pa.Table",
    congresses: Collection[int] | None,
) -> None:
    wanted = kind.keep
    if congresses is not None and kind.is_by_congress:
        wanted += f" and congress in ({', '.join(map(str, congresses)) or 'null'})"
    # DuckDB finds the table by its Python name. A registered one would be held until the commit.
    connection.execute(f"insert into raw.{kind.table} by name from new_rows where {wanted}")


def _absent_columns(source: Source) -> Iterator[str]:
    layout = source.layout
    absent = [n for n in layout.kind.usual_names if n not in layout.positions and n != "prob"]
    if absent and not layout.records and not layout.kind.may_repeat:
        yield f"{source.path} lacks the columns {', '.join(absent)}, which are left null."
