"""Every source, handed to the engine. This is the one module that knows both."""

from collections.abc import Sequence

from duckdb import DuckDBPyConnection

from loaders import legislatures
from loaders.engine.family import Family
from loaders.engine.record import Registry
from loaders.legislatures.family import OtherLegislature
from loaders.legislatures.finding import Finder
from loaders.legislatures.options import Options
from loaders.sources import (
    economy,
    elections,
    legiscan,
    official,
    open_states,
    people,
    tables,
    topics,
    un,
    voteview,
    voteview_layout,
)
from loaders.sources.elections import king
from loaders.sources.voteview import fixed_width
from loaders.sources.voteview.family import Congress
from loaders.sources.voteview.members import Presidency
from loaders.sources.voteview.recognition import Recogniser

KINDS = (
    *voteview.KINDS,
    people.LEGISLATORS,
    economy.ECONOMY,
    *elections.KINDS,
    *official.KINDS,
    topics.TOPICS,
)
"""The files of Congress."""
HEADERLESS = (official.recognise, fixed_width.recognise, king.recognise)
"""Each takes a file's path and first lines, and returns its layout or None."""
ADAPTERS = (
    *(legiscan.LEGISCAN, un.LIBRARY, un.VOETEN, un.UNVOTES, voteview_layout.VOTEVIEW_LAYOUT),
    *(tables.LONG, tables.WIDE),
)
"""The sources of other legislatures."""
SIGNPOSTS = (legiscan.JSON_DATASET, open_states.CSV_EXPORT)

REGISTRY = Registry((*KINDS, *legislatures.KINDS), tuple(adapter.kind for adapter in ADAPTERS))
FINDER = Finder(ADAPTERS, (topics.ANY_TERM, legislatures.GOVERNMENTS), SIGNPOSTS, tables.propose)
recognise = Recogniser(KINDS, HEADERLESS)


def congress(presidencies: Sequence[Presidency] = ()) -> Family:
    return Congress(REGISTRY, recognise, FINDER.holds_votes, presidencies)


def other(
    name: str, is_named: bool = False, codes: str | None = None, columns: str | None = None
) -> Family:
    options = Options.parse(codes, columns, tables.LONG.files[0].names)
    return OtherLegislature(REGISTRY, FINDER, name, is_named, options)


def held(connection: DuckDBPyConnection, presidencies: Sequence[Presidency] = ()) -> Family:
    """Return the family of what the warehouse holds."""
    legislature = legislatures.read_legislature(connection)
    return other(legislature.name) if legislature else congress(presidencies)
