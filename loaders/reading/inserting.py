"""Append the sources' rows to the raw tables, beside the rows that they may replace."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

import duckdb
from duckdb import DuckDBPyConnection

from loaders import voteview
from loaders.engine.record import Source
from loaders.errors import refusal
from loaders.limits import MAX_LINE_LENGTH
from loaders.reading.rows import read_rows
from loaders.reading.text import verify_gzip
from loaders.sql import file_literal, insert_rows, literal
from loaders.voteview import CHAMBERS, VOTE_RANGES

Progress = Callable[[Source], object]

# Small enough for the progress bar to move, large enough to keep every core busy.
_BATCH_BYTES = 2**24
_PLAIN_CELLS = {
    "congress": r"[1-9]\d{0,3}(?:\.0)?",
    "chamber": "House|Senate",
    "rollnumber": r"[1-9]\d{0,3}(?:\.0)?",
    "icpsr": r"[1-9]\d{0,5}(?:\.0)?",
    "cast_code": r"\d(?:\.0)?",
}


class IrregularFileError(Exception):
    """DuckDB gave up on a votes file, and with it on the transaction."""

    def __init__(self, source: Source) -> None:
        self.source = source


def insert_sources(
    connection: DuckDBPyConnection,
    sources: Sequence[Source],
    congresses: Collection[int] | None,
    irregular: Collection[int],
    progress: Progress,
) -> None:
    """Let DuckDB read the votes CSVs, bar the `irregular` ones, and read the rest carefully."""
    careful, quick = defaultdict(list), defaultdict(list)
    for source in sources:
        layout = source.layout
        # DuckDB cannot be given a file name that is not valid Unicode.
        is_regular = source.id not in irregular and str(source.path.absolute()).isprintable()
        if layout.kind is voteview.VOTES and is_regular:
            shape = (layout.header_line, layout.delimiter, layout.is_gzipped, *layout.names)
            quick[shape].append(source)
        else:
            careful[layout.kind].append(source)
    for kind, group in careful.items():
        rows = _careful_rows(group, congresses, progress)
        insert_rows(connection, f"raw.{kind.table}", [*kind.names, "source_id"], rows)
    for group in quick.values():
        for batch in _batches(group):
            for source in batch:
                _refuse_damage(source)
            _insert_votes(connection, batch, congresses)
            for source in batch:
                progress(source)
    first_id = min(source.id for source in sources)
    if voteview.MEMBERS in careful:
        _set_presidents_apart(connection, first_id)
    if voteview.ORD in careful:
        _unpack_ord_votes(connection, first_id)
    # Code 0 means "not a member", for which Voteview's CSVs have no row.
    if voteview.VOTES in careful:
        connection.execute(f"delete from raw.votes where source_id >= {first_id} and cast_code = 0")


def refuse_odd_lines(source: Source) -> None:
    """Look for a fault among the few lines of a votes file that are not plainly valid."""
    layout = source.layout
    delimiter = re.escape(layout.delimiter)
    cells = (_PLAIN_CELLS.get(name, f'[^"{delimiter}]*') for name in layout.names)
    is_plain = re.compile(delimiter.join(f'(?:{cell}|"(?:{cell})")' for cell in cells)).fullmatch
    for _ in read_rows(source.path, layout, lambda line: not is_plain(line.rstrip("\n"))):
        pass


def _refuse_damage(source: Source) -> None:
    """Refuse a bad checksum, which DuckDB ignores, or a cut line, which may be 700 MB in."""
    layout = source.layout
    if layout.is_gzipped:
        verify_gzip(source.path)
        return
    with source.path.open("rb") as file:
        file.seek(max(source.size - 200, 0))
        cut = re.search(rb"\n(\d[\w,.]*)\Z", file.read())
        if cut and layout.delimiter == "," and cut[1].count(b",") < layout.positions["cast_code"]:
            file.seek(0)
            line = 1 + sum(block.count(b"\n") for block in iter(lambda: file.read(2**20), b""))
            cause = f"the file is truncated: it ends in {cut[1].decode()!r}. Download it again."
            raise refusal(cause, source.path, line)


def _careful_rows(
    sources: Iterable[Source], congresses: Collection[int] | None, progress: Progress
) -> Iterator[list]:
    for source in sources:
        wanted = congresses if source.layout.kind.is_by_congress else None
        for _, row in read_rows(source.path, source.layout):
            if wanted is None or int(row[0]) in wanted:
                yield [*row, source.id]
        progress(source)


def _batches(sources: Iterable[Source]) -> Iterator[list[Source]]:
    batch, size = [], 0
    for source in sources:
        batch.append(source)
        size += source.size if source.layout.is_gzipped else source.size // 8
        if size >= _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _insert_votes(
    connection: DuckDBPyConnection, batch: Sequence[Source], congresses: Collection[int] | None
) -> None:
    layout = batch[0].layout
    # `columns` binds by position. Numbers are read as doubles: a cast to integer would round 1.5.
    columns = {name: "double" if name in VOTE_RANGES else "varchar" for name in layout.names}
    is_valid = " and ".join(
        f"{name} between {low} and {high} and {name} = trunc({name})"
        for name, (low, high) in VOTE_RANGES.items()
    )
    prob = "prob" if "prob" in columns else "null::varchar"
    is_wanted = f"congress in ({', '.join(map(str, congresses))})" if congresses else "true"
    try:
        connection.execute(f"""
            insert into raw.votes
            select
                congress, chamber, rollnumber, icpsr, cast_code,
                case when percent between 0 and 100 then percent end,
                {[source.id for source in batch]}[file_index::integer + 1]
            from (
                select
                    *, file_index, filename,
                    try_cast(replace({prob}, ',', '.') as double) as percent
                from read_csv(
                    [{", ".join(file_literal(source.path) for source in batch)}],
                    auto_detect = false, hive_partitioning = false, columns = {columns},
                    skip = {layout.header_line - 1}, header = true,
                    delim = {literal(layout.delimiter)}, quote = '"', escape = '"',
                    max_line_size = {MAX_LINE_LENGTH},
                    compression = '{"gzip" if layout.is_gzipped else "none"}'
                )
            )
            where case
                when {is_valid} and chamber in {CHAMBERS} then cast_code > 0 and {is_wanted}
                when coalesce(congress, rollnumber, icpsr, cast_code) is null and chamber is null
                    then false
                else error(filename)
            end
        """)
    except (duckdb.ConversionException, duckdb.InvalidInputException, duckdb.IOException) as error:
        named = [source for source in batch if str(source.path.absolute()) in str(error)]
        # Sound gzip data that is padded with zeros gets an IOException that names no file.
        if not named and isinstance(error, duckdb.IOException) and "GZIP" not in str(error):
            raise
        culprit = max(named or batch, key=lambda source: len(str(source.path)))
        raise IrregularFileError(culprit) from error


def _set_presidents_apart(connection: DuckDBPyConnection, first_id: int) -> None:
    """File each president under the chambers that the same file lists for that Congress."""
    connection.execute(f"""
        insert into raw.president_listings
        select distinct presidents.* replace (coalesce(chambers.chamber, 'President') as chamber)
        from raw.members as presidents
        left join (
            select distinct source_id, congress, chamber
            from raw.members
            where source_id >= {first_id} and chamber <> 'President'
        ) as chambers using (source_id, congress)
        where presidents.source_id >= {first_id} and presidents.chamber = 'President';

        delete from raw.members where source_id >= {first_id} and chamber = 'President'
    """)


def _unpack_ord_votes(connection: DuckDBPyConnection, first_id: int) -> None:
    connection.execute(f"""
        insert into raw.votes by name
        from (
            select
                source_id, congress, chamber, icpsr,
                unnest(generate_series(1, length(cast_codes))) as rollnumber,
                unnest(string_split(cast_codes, ''))::tinyint as cast_code
            from raw.ord_members
            where source_id >= {first_id}
        )
        where cast_code > 0
    """)
