"""What a build prints when it ends."""

import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from duckdb import DuckDBPyConnection

from loaders import change_lines
from warehouse.report.legislature import Legislature
from warehouse.report.standings import standings, unmeasured
from warehouse.report.words import listed, plural
from warehouse.storage.database import is_simulated, open_published
from warehouse.storage.location import Location

QUERY_TO_TRY = "select * from polarization order by congress desc, chamber limit 4"
GAPS_SHOWN = 4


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
    [(name, is_congress)] = rows("select name, is_congress from legislature")
    labels = dict(rows("select congress, label from terms"))
    if is_congress:
        span = f"Congress {first}" if first == last else f"Congresses {first}-{last}"
    else:
        span = f"{name}, {labels.get(first)}" + f" to {labels.get(last)}" * (first != last)
    held = "no chamber has both its votes and its members yet"
    if chambers:
        held = f"{plural(chambers, 'chamber')} of {span}"
    yield (
        f"{location.shown} {'is published' if was_built else 'is up to date'}: {held}, "
        f"at depth {depth}" + (f"; {recomputed} recomputed." if was_built else ".")
    )
    if is_simulated(connection):
        yield "SIMULATED DATA: none of it describes the real Congress."
    for setting, value, default in rows(
        "select name, value, default_value from meta.settings where value <> default_value"
    ):
        yield f"Setting: {setting}={value} (default {default})"
    if was_built:
        yield from change_lines(connection)
    yield from standing_lines(connection)
    for source, rate, races in rows(
        "select source, match_rate, races from meta.election_matches where match_rate is not null"
    ):
        yield f"Election returns, {source}: {rate:.1%} of {races:,} races matched to a member."
    gaps = rows("""
        select split_part(analysis, '.', 1) from meta.skipped where not is_inapplicable
        group by all order by count(*) desc, 1
    """)
    if depth == "core":
        yield "Depth core leaves many tables empty. `rollcall build --depth standard` fills them."
    elif gaps:
        names = [name for (name,) in gaps[:GAPS_SHOWN]] + ["more"] * (len(gaps) > GAPS_SHOWN)
        yield f"meta.skipped says what could not be computed, and why, for {listed(names)}."


def standing_lines(connection: DuckDBPyConnection) -> Iterator[str]:
    """Give each chamber's newest figures, and then the sentences that the report opens with."""
    body = Legislature.read(connection)
    for now in standings(connection):
        term = f" {now.congress}" if body.is_congress else f", {body.term(now.congress)}"
        like = now.like_for_like
        yield (
            f"{now.chamber}{term}: modularity {now.as_voted.figure.value:.3f} on "
            f"{plural(now.contested_rollcalls, 'contested roll call')}{now.so_far}"
            + (f", or {like.figure.value:.3f} at a fixed mix of vote types." if like else ".")
        )
        yield from (f"  {sentence}" for sentence in (now.verdict, now.disagreement) if sentence)
    yield from unmeasured(connection)
