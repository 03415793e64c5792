"""The record of what was read: meta.sources and raw.parts."""

import time
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection

from loaders import voteview
from loaders.engine.parts import Offer, Part, describe
from loaders.errors import refusal
from loaders.reading.recognition import Layout
from loaders.sql import insert_rows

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


@dataclass
class Reading:
    """A file as an earlier load found it."""

    id: int
    path: str
    sha256: str
    kind: str
    is_simulated: bool
    congresses: str | None
    stamp: str | None
    duckdb_version: str
    offers: list[Offer] = field(default_factory=list)

    def covers(self, congresses: Collection[int] | None) -> bool:
        """Return whether its offers are all that the file holds for these Congresses."""
        if self.duckdb_version != duckdb.__version__:
            return False
        if self.congresses is None:
            return True
        read = set(map(int, self.congresses.split()))
        return congresses is not None and read.issuperset(congresses)


def stamp_of(path: Path) -> str:
    stat = path.stat()
    return f"{stat.st_size} {stat.st_ino} {stat.st_mtime_ns} {stat.st_ctime_ns}"


def read_record(connection: DuckDBPyConnection) -> tuple[dict[int, Reading], dict[Part, Offer]]:
    """Return the earlier readings by id, and the offer that each loaded part came from."""
    rows = connection.execute("""
        select source_id, path, sha256, kind, is_simulated, congresses, file_stamp, duckdb_version
        from meta.sources
    """).fetchall()
    readings = {row[0]: Reading(*row) for row in rows}
    current = {}
    for source_id, *part, row_count, digest, is_current in connection.execute(
        "from raw.parts"
    ).fetchall():
        reading = readings[source_id]
        offer = Offer(Part(*part), source_id, row_count, digest, reading.kind == voteview.ORD.name)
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
        ["source_id, path, sha256, kind, is_simulated", "loaded_at, congresses, file_stamp"],
        (
            (
                *(s.id, s.path.absolute(), s.sha256, s.layout.kind.name, s.layout.is_simulated),
                *(now, limit, _settled_stamp(s)),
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


def _settled_stamp(source: Source) -> str | None:
    if stamp_of(source.path) != source.stamp:
        raise refusal("the file changed while it was being read. Try again.", source.path)
    changed_at = int(source.stamp.split()[-1]) / 1e9
    return source.stamp if time.time() - changed_at > _SETTLED_SECONDS else None
