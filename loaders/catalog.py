"""Every kind of input that can be loaded."""

from loaders.economy import ECONOMY
from loaders.elections import JACOBSON, KING, KING_EXCEPTIONS, MIT
from loaders.people import LEGISLATORS
from loaders.voteview import MEMBERS, ORD, PARTIES, PRESIDENTS, ROLLCALLS, VOTES

CSV_KINDS = (VOTES, MEMBERS, ROLLCALLS, PARTIES, LEGISLATORS, ECONOMY, JACOBSON, MIT)
BY_TABLE = {kind.table: kind for kind in (*CSV_KINDS, KING, KING_EXCEPTIONS, ORD, PRESIDENTS)}
