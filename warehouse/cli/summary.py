"""What a build prints when it ends."""

import shlex
import shutil
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import Any

from duckdb import DuckDBPyConnection

from loaders import change_lines
from warehouse.report.standings import Newest, Standing, standings, unmeasured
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
    yield from standing_lines(connection) if is_congress else _labelled_lines(connection, labels)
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
    for newest in standings(connection):
        yield from _figures(newest)
    yield from unmeasured(connection)


def _labelled_lines(connection: DuckDBPyConnection, labels: dict[int, str]) -> Iterator[str]:
    """Another legislature's terms go by their labels, and none is known to be missing."""
    for now in standings(connection):
        voted = now.as_voted
        yield (
            f"{now.chamber}, {labels[now.congress]}: modularity {voted.figure.value:.3f} on "
            f"{plural(now.contested_rollcalls, 'contested roll call')}"
            + f", number {voted.rank} of {voted.among}" * bool(voted.rivals)
            + "."
        )
    for chamber, congress, reason in connection.execute("""
        select chamber, congress, reason from meta.skipped
        where analysis = 'polarization' and congress = (select max(congress) from terms)
    """).fetchall():
        yield f"{chamber}, {labels[congress]}: {reason}"


def _figures(now: Newest) -> Iterator[str]:
    def place(standing: Standing) -> str:
        text = f", number {standing.rank} of {standing.among}{standing.field}"
        return text if standing.rivals else ""

    yield (
        f"{now.chamber} {now.congress}: modularity {now.as_voted.figure.value:.3f} on "
        f"{plural(now.contested_rollcalls, 'contested roll call')}{now.so_far}"
        f"{place(now.as_voted)}{now.why_unranked and '; ' + now.why_unranked}."
    )
    if like := now.like_for_like:
        yield (
            f"  Like for like, at a fixed mix of vote types: {like.figure.value:.3f}{now.so_far}"
            f"{place(like)}."
        )
    if now.disagreement:
        yield f"  {now.disagreement}"
