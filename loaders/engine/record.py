"""The record of what was read: meta.sources and raw.parts."""

import time
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from itertools import compress, count
from pathlib import Path
from typing import NamedTuple

import duckdb
from duckdb import DuckDBPyConnection

from loaders.engine.parts import Offer, Part, describe
from loaders.errors import refusal
from loaders.kinds import Kind
from loaders.reading.files import hash_and_size, stamp_of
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
            ("reader_version", "integer", "Version of its kind's reader."),
            ("options", "varchar", "The --codes and --columns that it was read with, as JSON."),
        ],
    ),
}
# A file's time stamp is trusted only once it is this old. Some file systems keep times to two
# seconds, so a file could be edited again without its stamp changing.
_SETTLED_SECONDS = 2


class Registry:
    """Every kind that is stored, and the further kinds that a file in meta.sources can be."""

    def __init__(self, stored: Sequence[Kind], bundles: Sequence[Kind]) -> None:
        self.stored = stored
        self.by_table = {kind.table: kind for kind in stored}
        self._by_name = {kind.name: kind for kind in (*stored, *bundles)}

    def kind_of(self, label: str) -> Kind:
        return self._by_name.get(label) or self._by_name[label.partition(",")[0]]

    def rank_of(self, label: str) -> int:
        """Prefer CSV or Parquet, then JSON, then a fallback."""
        return 0 if self.kind_of(label).is_fallback else 1 if label.endswith(", JSON") else 2


@dataclass(frozen=True)
class Source:
    """A file that is about to be read."""

    id: int
    path: Path
    layout: Layout
    sha256: str
    stamp: str
    size: int
    options: str | None

    @staticmethod
    def of(id: int, path: Path, layout: Layout) -> "Source":
        stamp, (sha256, size) = stamp_of(path), hash_and_size(path)
        return Source(id, path, layout, sha256, stamp, size, None)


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
    reader_version: int
    options: str | None
    kind: Kind
    offers: list[Offer] = field(default_factory=list)

    @property
    def limit(self) -> set[int] | None:
        """The Congresses that were read, unless all were."""
        return set(map(int, self.congresses.split())) if self.congresses else None

    @property
    def lacks(self) -> str:
        """What today's reader would add, if anything."""
        return "; ".join(self.kind.upgrades[self.reader_version - 1 :])

    def covers(self, congresses: Collection[int] | None) -> bool:
        """Return whether its offers are all that the file holds for these Congresses."""
        if self.duckdb_version != duckdb.__version__ or self.lacks:
            return False
        limit = self.limit
        return limit is None or (congresses is not None and limit.issuperset(congresses))


class Record(NamedTuple):
    readings: dict[int, Reading]
    current: dict[Part, Offer]
    """The offer that each loaded part came from."""

    @property
    def offers(self) -> list[Offer]:
        return [offer for reading in self.readings.values() for offer in reading.offers]

    def holds(self, offer: Offer) -> bool:
        """Return whether the part is loaded as this offer has it, from whichever file."""
        return offer.part in self.current and self.current[offer.part].digest == offer.digest

    def new_ids(self) -> Iterator[int]:
        return count(max(self.readings, default=0) + 1)


def read_record(connection: DuckDBPyConnection, registry: Registry) -> Record:
    record = Record({}, {})
    for row in connection.execute("""
        select
            source_id, path, sha256, kind, is_simulated, congresses, file_stamp, duckdb_version,
            reader_version, options
        from meta.sources
    """).fetchall():
        record.readings[row[0]] = Reading(*(*row, registry.kind_of(row[3])))
    for source_id, *fields, row_count, digest, is_current in connection.execute(
        "from raw.parts"
    ).fetchall():
        reading, part = record.readings[source_id], Part(*fields)
        kind, rank = registry.by_table[part.table], registry.rank_of(reading.label)
        reading.offers.append(offer := Offer(part, kind, source_id, row_count, digest, rank))
        if is_current:
            record.current[part] = offer
    return record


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
            "loaded_at, congresses, file_stamp, reader_version, options",
        ],
        (
            (
                *(s.id, s.path.absolute(), s.sha256, s.layout.label, s.layout.is_simulated),
                *(now, limit, _settled_stamp(s), s.layout.kind.reader_version, s.options),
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
            (id, describe(o.part for o in own), sum(o.row_count for o in own if o.kind.is_listed))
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


def count_parts(
    connection: DuckDBPyConnection, registry: Registry, labels: Mapping[int, str]
) -> list[Offer]:
    """Count and hash the parts that some files, given by id and label, have in the raw tables."""
    own = f"source_id >= {min(labels)} and source_id in ({', '.join(map(str, labels))})"
    probes = (f"exists (from raw.{kind.table} where {own})" for kind in registry.stored)
    (has_rows,) = connection.execute(f"select {', '.join(probes)}").fetchall()
    ranks = {id: registry.rank_of(label) for id, label in labels.items()}
    return [
        Offer(Part(kind.table, congress, name), kind, id, row_count, f"{digest:x}", ranks[id])
        for kind in compress(registry.stored, has_rows)
        for id, congress, name, row_count, digest in connection.execute(f"""
            select source_id, {kind.part_sql}, count(*), {kind.digest_sql}
            from raw.{kind.table}
            where {own}
            group by all
            order by all
        """).fetchall()
    ]


def rehash(connection: DuckDBPyConnection, kinds: Iterable[Kind]) -> None:
    """Recompute the digests from the stored rows, for every file that offered those rows."""
    for kind in kinds:
        connection.execute(f"""
            update raw.parts as offered set digest = held.digest
            from (
                select source_id, {kind.part_sql}, lower(hex({kind.digest_sql}))
                from raw.{kind.table} group by all
            ) as held (source_id, congress, part, digest)
            inner join raw.parts as loaded using (source_id, congress, part)
            where loaded.table_name = '{kind.table}' and loaded.is_current
                and (offered.table_name, offered.congress, offered.part, offered.digest)
                = (loaded.table_name, loaded.congress, loaded.part, loaded.digest)
        """)


def delete_parts(connection: DuckDBPyConnection, offers: Iterable[Offer]) -> None:
    by_kind = defaultdict(list)
    for offer in offers:
        by_kind[offer.kind].append((offer.source_id, offer.part.congress, offer.part.name))
    for kind, rows in by_kind.items():
        connection.execute("create temp table dropped (id integer, number smallint, name varchar)")
        insert_rows(connection, "dropped", ["id, number, name"], rows)
        # The plain filter lets DuckDB skip the row groups of other sources.
        connection.execute(f"""
            delete from raw.{kind.table}
            where source_id in ({", ".join(map(str, {row[0] for row in rows}))})
                and (source_id, {kind.part_sql}) in (from dropped);
            drop table dropped
        """)


def _settled_stamp(source: Source) -> str | None:
    if stamp_of(source.path) != source.stamp:
        raise refusal("the file changed while it was being read. Try again.", source.path)
    changed_at = max(map(int, source.stamp.split()[-2:])) / 1e9
    return source.stamp if time.time() - changed_at > _SETTLED_SECONDS else None
