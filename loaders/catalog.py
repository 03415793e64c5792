"""Every kind of input. A new source adds its kinds here, and a recogniser if it has no header."""

from loaders import economy, elections, legislatures, official, people, topics, voteview
from loaders.elections import king
from loaders.legislatures import legiscan, tables, un
from loaders.voteview import fixed_width

KINDS = (
    *voteview.KINDS,
    people.LEGISLATORS,
    economy.ECONOMY,
    *elections.KINDS,
    *official.KINDS,
    topics.TOPICS,
)
RECOGNISERS = (official.recognise, fixed_width.recognise, king.recognise)
"""Each takes a file's path and first lines, and returns its layout or None."""
ADAPTERS = (legiscan.LEGISCAN, un.VOETEN, un.UNVOTES, tables.VOTEVIEW_LAYOUT, tables.TABLE)
"""The sources of other legislatures."""

STORED = (*KINDS, *legislatures.KINDS)
BY_TABLE = {kind.table: kind for kind in STORED}
BY_NAME = {kind.name: kind for kind in STORED}
