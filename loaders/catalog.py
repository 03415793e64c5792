"""Every kind of input. A new source adds its kinds here, and a recogniser if it has no header."""

from loaders import economy, elections, official, people, topics, voteview
from loaders.elections import king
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

BY_TABLE = {kind.table: kind for kind in KINDS}
BY_NAME = {kind.name: kind for kind in KINDS}
