"""What a build prints when it ends."""

import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from duckdb import DuckDBPyConnection

from warehouse.storage.database import is_simulated, open_published
from warehouse.storage.location import Location

QUERY_TO_TRY = "select * from polarization order by congress desc, chamber limit 4"


def summarise(location: Location, was_built: bool) -> Iterator[str]:
    with closing(open_published(location.published)) as connection:
        yield from _lines(connection, location, was_built)
    option = "" if location == Location.find() else f" --warehouse {shlex.quote(location.shown)}"
    is_off_path = sys.argv[0].endswith("rollcall") and not shutil.which("rollcall")
    yield f'Try: {sys.argv[0] if is_off_path else "rollcall"} sql{option} "{QUERY_TO_TRY}"'


def _lines(connection: DuckDBPyConnection, location: Location, was_built: bool) -> Iterator[str]:
    def rows(query: str) -> list[tuple[Any, ...]]:
        return connection.execute(query).fetchall()

    [(depth, recomputed)] = rows(
        "select depth, chambers_recomputed from meta.builds order by rowid desc limit 1"
    )
    [(chambers, first, last)] = rows(
        "select count(*), min(congress), max(congress) from polarization"
    )
    held = "no chamber has both its votes and its members yet"
    if chambers:
        congresses = f"Congress {first}" if first == last else f"Congresses {first}-{last}"
        held = f"{chambers} chamber{'s' * (chambers > 1)} of {congresses}"
    yield (
        f"{location.shown} {'is published' if was_built else 'is up to date'}: {held}, "
        f"at depth {depth}" + (f"; {recomputed} recomputed." if was_built else ".")
    )
    if is_simulated(connection):
        yield "SIMULATED DATA: none of it describes the real Congress."
    for name, value, default in rows(
        "select name, value, default_value from meta.settings where value <> default_value"
    ):
        yield f"Setting: {name}={value} (default {default})"
    for chamber, congress, modularity, rollcalls, is_incomplete, place, total in rows("""
        select
            chamber, congress, max_modularity, contested_rollcalls, is_incomplete,
            rank() over (partition by chamber order by max_modularity desc),
            count(*) over (partition by chamber)
        from polarization
        where max_modularity is not null
        qualify congress = max(congress) over (partition by chamber)
        order by chamber
    """):
        standing = f", number {place} of the {total} loaded" if total > 1 else ""
        yield (
            f"{chamber} {congress}: modularity {modularity:.3f} on {rollcalls:,} contested roll "
            f"calls{' so far' if is_incomplete else standing}."
        )
    for source, rate, races in rows(
        "select source, match_rate, races from meta.election_matches where match_rate is not null"
    ):
        yield f"Election returns, {source}: {rate:.1%} of {races:,} races matched to a member."
    [(skipped,)] = rows("select count(*) from meta.skipped")
    if skipped:
        yield f"meta.skipped lists what was not computed, and why: {skipped:,} in all."
