"""The database as a product: building it, publishing it and reading it."""

from duckdb import DuckDBPyConnection

from warehouse.errors import WarehouseError
from warehouse.frames import agreement_matrix, graph
from warehouse.functions import FILTERS, register_functions
from warehouse.storage.database import format_version, open_published
from warehouse.storage.location import Location, StrPath
from warehouse.vote_matrices import vote_matrix

__all__ = ["WarehouseError", "agreement_matrix", "connect", "graph", "vote_matrix"]


def connect(path: StrPath | None = None) -> DuckDBPyConnection:
    """Open the published warehouse read-only, with the Python UDFs.

    The default is ROLLCALL_WAREHOUSE, or else data/congress.duckdb. The connection keeps the data
    that it opened and never blocks a refresh; connect again to see one.
    """
    published = Location.find(path).published
    connection = open_published(published)
    # The macros stored in a file of format 1 take no topic.
    has_topics = format_version(connection, published) > 1
    register_functions(connection, filters=FILTERS if has_topics else FILTERS[:-1])
    return connection
