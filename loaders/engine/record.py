"""The record of what was read: meta.sources and raw.parts."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import compress
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from loaders import catalog, voteview
from loaders.engine.parts import Offer, Part, describe
from loaders.errors import refusal
from loaders.kinds import Kind
from loaders.legislatures.adapter import Bundle
from loaders.reading.files import stamp_of
from loaders.reading.layout import Layout
from loaders.sql import insert_rows

# Each table's comment, and its columns' names, types and comments.
TABLES = {
    "raw.parts": (
        "One row per file read and part that it holds. A load replaces whole parts.",
        [
            ("source_id", "integer", "The file: see meta.sources."),
            ("table_name", "varchar", "The raw table."),
            ("congress", "smallint", "Number of the term; 0 in tables that are not cut so."),
            (
                "part",
                "varchar",
                "The chamber, year or bioguide id. A scheme of topics, or one roll call of the "
                "official record, follows its chamber after a slash.",
            ),
            ("row_count", "bigint", "Rows of the part in the file."),
            ("digest", "varchar", "Hash of those rows, whatever their order or spelling."),
            ("is_current", "boolean", "Whether the raw table holds this file's rows for the part."),
        ],
    ),
    "meta.sources": (
        "One row per file that supplies raw data, or that the latest load was given.",
        [
            ("source_id", "integer", "Number of this reading of the file, which raw rows carry."),
            ("path", "varchar", "Where the file was when it was read; it may lead into a zip."),
            ("sha256", "varchar", "SHA-256 of the file, or of its and its companions' hashes."),
            ("kind", "varchar", "What the file holds, such as votes, members, ORD or MIT returns."),
            ("parts", "varchar", "The chambers, years or people that it still supplies, if any."),
            ("row_count", "bigint", "Rows that it still supplies; for an ORD file, votes."),
            ("is_simulated", "boolean", "Whether the file is simulated data."),
            ("loaded_at", "timestamp", "When the file was read, in UTC."),
            ("congresses", "varchar", "The terms that the load was limited to; null for all."),
            ("file_stamp", "varchar", "Size, inode and change times, which spare hashing it."),
            ("duckdb_version", "varchar", "The DuckDB that computed the digests in raw.parts."),
            (
                "reader_version",
                "integer",
                "Version of its kind's reader; null if it was read before versions were kept.",
            ),
        ],
    ),
}
# The coarsest file systems keep times to two seconds, so a later edit can share a younger stamp.
_SETTLED_SECONDS = 2


@dataclass(frozen=True)
class Source:
    """A file that is about to be read."""

    id: int
    path: Path
    layout: Layout
    sha256: str
    stamp: str
    size: int
    bundle: Bundle | None = None
    """For another legislature's votes, all the files that are read with them."""


@dataclass
class Reading:
    """A file as an earlier load found it."""

    id: int
    path: str
    sha256: str
    label: str
    is_simulated: bool
    congresses: str | None
    stamp: str | None
    duckdb_version: str
    reader_version: int | None
    offers: list[Offer] = field(default_factory=list)

    @property
    def kind(self) -> Kind:
        return catalog.BY_NAME[self.label.partition(",")[0]]

    @property
    def limit(self) -> set[int] | None:
        """The Congresses that were read, unless all were."""
        return set(map(int, self.congresses.split())) if self.congresses else None

    @property
    def lacks(self) -> str:
        """What today's reader would add, if anything."""
        return "; ".join(self.kind.upgrades[(self.reader_version or 1) - 1 :])

    def covers(self, congresses: Collection[int] | None) -> bool:
        """Return whether its offers are all that the file holds for these Congresses."""
        if self.duckdb_version != duckdb.__version__ or self.lacks:
            return False
        limit = self.limit
        return limit is None or (congresses is not None and limit.issuperset(congresses))


def read_record(connection: DuckDBPyConnection) -> tuple[dict[int, Reading], dict[Part, Offer]]:
    """Return the earlier readings by id, and the offer that each loaded part came from."""
    rows = connection.execute("""
        select
            source_id, path, sha256, kind, is_simulated, congresses, file_stamp, duckdb_version,
            reader_version
        from meta.sources
    """).fetchall()
    readings = {row[0]: Reading(*row) for row in rows}
    current = {}
    for source_id, *part, row_count, digest, is_current in connection.execute(
        "from raw.parts"
    ).fetchall():
        reading = readings[source_id]
        offer = Offer(Part(*part), source_id, row_count, digest, *_formats(reading.label))
        reading.offers.append(offer)
        if is_current:
            current[offer.part] = offer
    return readings, current


def write_record(
    connection: DuckDBPyConnection,
    sources: Sequence[Source],
    congresses: Collection[int] | None,
    offers: Collection[Offer],
    current: Mapping[Part, Offer],
    given_ids: Collection[int],
) -> None:
    """Add the new sources, and forget those that supply nothing and were not given this time."""
    now = datetime.now(UTC).replace(tzinfo=None, microsecond=0)
    limit = congresses and " ".join(map(str, sorted(congresses)))
    insert_rows(
        connection,
        "meta.sources",
        [
            "source_id, path, sha256, kind, is_simulated",
            "loaded_at, congresses, file_stamp, reader_version",
        ],
        (
            (
                *(s.id, s.path.absolute(), s.sha256, s.layout.label, s.layout.is_simulated),
                *(now, limit, _settled_stamp(s), s.layout.kind.reader_version),
            )
            for s in sources
        ),
    )
    supplied: dict[int, list[Offer]] = defaultdict(list, {id: [] for id in given_ids})
    for offer in current.values():
        supplied[offer.source_id].append(offer)
    connection.execute("""
        delete from raw.parts;
        create or replace temp table supplied (source_id integer, parts varchar, row_count bigint)
    """)
    insert_rows(
        connection,
        "raw.parts",
        ["source_id, table_name, congress, part, row_count, digest, is_current"],
        (
            (o.source_id, *o.part, o.row_count, o.digest, current.get(o.part) == o)
            for o in offers
            if o.source_id in supplied
        ),
    )
    insert_rows(
        connection,
        "supplied",
        ["source_id, parts, row_count"],
        (
            (id, describe(o.part for o in own), sum(o.row_count for o in own if o.part.is_listed))
            for id, own in supplied.items()
        ),
    )
    connection.execute(f"""
        delete from meta.sources where source_id not in (select source_id from supplied);
        update meta.sources as sources
        set
            parts = supplied.parts,
            row_count = supplied.row_count,
            duckdb_version = coalesce(duckdb_version, '{duckdb.__version__}')
        from supplied
        where sources.source_id = supplied.source_id;
        drop table supplied
    """)


def count_parts(connection: DuckDBPyConnection, sources: Sequence[Source]) -> list[Offer]:
    """Count and hash the parts that these files have in the raw tables."""
    labels = {source.id: source.layout.label for source in sources}
    own = f"source_id >= {min(labels)} and source_id in ({', '.join(map(str, labels))})"
    probes = (f"exists (from raw.{kind.table} where {own})" for kind in catalog.STORED)
    (has_rows,) = connection.execute(f"select {', '.join(probes)}").fetchall()
    return [
        Offer(Part(kind.table, congress, name), id, row_count, f"{digest:x}", *_formats(labels[id]))
        for kind in compress(catalog.STORED, has_rows)
        for id, congress, name, row_count, digest in connection.execute(f"""
            select source_id, {kind.part_sql}, count(*), {kind.digest_sql}
            from raw.{kind.table}
            where {own}
            group by all
            order by all
        """).fetchall()
    ]


def rehash_votes(connection: DuckDBPyConnection) -> None:
    """Make the digests of the votes true to rows that may have been edited by hand."""
    connection.execute(f"""
        update raw.parts set digest = held.digest
        from (
            select {voteview.VOTES.part_sql}, lower(hex({voteview.VOTES.digest_sql}))
            from raw.votes group by all
        ) as held (congress, part, digest)
        where (table_name, parts.congress, parts.part) = ('votes', held.congress, held.part)
            and is_current
    """)


def delete_parts(connection: DuckDBPyConnection, offers: Iterable[Offer]) -> None:
    by_table = defaultdict(list)
    for offer in offers:
        by_table[offer.part.table].append((offer.source_id, offer.part.congress, offer.part.name))
    for table, rows in by_table.items():
        connection.execute("create temp table dropped (id integer, number smallint, name varchar)")
        insert_rows(connection, "dropped", ["id, number, name"], rows)
        # The plain filter lets DuckDB skip the row groups of other sources.
        connection.execute(f"""
            delete from raw.{table}
            where source_id in ({", ".join(map(str, {row[0] for row in rows}))})
                and (source_id, {catalog.BY_TABLE[table].part_sql}) in (from dropped);
            drop table dropped
        """)


def _formats(label: str) -> tuple[bool, bool]:
    return label == voteview.ORD.name, label.endswith(", JSON")


def _settled_stamp(source: Source) -> str | None:
    if stamp_of(source.path) != source.stamp:
        raise refusal("the file changed while it was being read. Try again.", source.path)
    changed_at = max(map(int, source.stamp.split()[-2:])) / 1e9
    return source.stamp if time.time() - changed_at > _SETTLED_SECONDS else None
